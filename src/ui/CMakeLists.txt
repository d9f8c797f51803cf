find_package(PkgConfig REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz)
pkg_check_modules(fontconfig REQUIRED IMPORTED_TARGET GLOBAL fontconfig)

tenon_add_module(ui SHARED
    SOURCES
        Button.cpp Canvas.cpp Interaction.cpp Layout.cpp Text.cpp UIElement.cpp UIImage.cpp UISystem.cpp
        draw/GlyphAtlas.cpp draw/Painter.cpp draw/PictureDrawer.cpp draw/TextDrawer.cpp
        text/FontFinder.cpp text/Shaping.cpp text/TextLayout.cpp text/Typeface.cpp
    PUBLIC tenon_graphics tenon_input
    PRIVATE PkgConfig::fontconfig PkgConfig::freetype PkgConfig::harfbuzz)
# Loading this library is what registers its components.
target_link_options(tenon_ui INTERFACE LINKER:--no-as-needed)
