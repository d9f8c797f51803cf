# The targets for programs that use Tenon, its installation, and its Debian package.

include(${CMAKE_CURRENT_LIST_DIR}/PublicTargets.cmake)

set(object_model_modules tenon_scene tenon_document tenon_reflect tenon_core)
set(engine_modules "")
set(testing_modules "")
tenon_add_public_target(ObjectModel ${PROJECT_SOURCE_DIR}/include ${object_model_modules})
if(NOT TENON_OBJECT_MODEL_ONLY)
    get_property(testing_modules GLOBAL PROPERTY TENON_SHARED_MODULES)
    set(engine_modules ${testing_modules})
    list(REMOVE_ITEM engine_modules tenon_testing)
    tenon_add_public_target(Engine ${PROJECT_SOURCE_DIR}/include ${engine_modules})
    tenon_add_public_target(Testing ${PROJECT_SOURCE_DIR}/include ${testing_modules})
endif()

if(NOT TENON_INSTALL)
    return()
endif()

include(CMakePackageConfigHelpers)
set(package_dir lib/cmake/Tenon)
set(package_files ${PROJECT_BINARY_DIR}/package/TenonConfig.cmake ${PROJECT_BINARY_DIR}/package/TenonConfigVersion.cmake)
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/TenonConfig.cmake.in package/TenonConfig.cmake
    INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(package/TenonConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${package_files} ${CMAKE_CURRENT_LIST_DIR}/PublicTargets.cmake DESTINATION ${package_dir})
install(DIRECTORY include/tenon DESTINATION include)
install(DIRECTORY docs DESTINATION share/doc/tenon)
install(FILES README.md DESTINATION share/doc/tenon)
install(FILES LICENSE DESTINATION share/doc/tenon RENAME copyright)

if(NOT PROJECT_IS_TOP_LEVEL OR TENON_OBJECT_MODEL_ONLY)
    return()
endif()

set(compiler_package g++)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set(compiler_package clang)
endif()
# A compiler that was chosen by its version, such as g++-13, has a package of that name.
if(CMAKE_CXX_COMPILER MATCHES "-[0-9]+$")
    string(APPEND compiler_package ${CMAKE_MATCH_0})
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tenon authors")
set(CPACK_PACKAGE_DESCRIPTION "\
The tenon command, which makes, edits, plays, tests and exports games, with the
engine's libraries, its headers and a CMake package.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# The shared libraries are found by dpkg-shlibdeps; these are what projects are built and drawn with.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${compiler_package}, libfmt-dev, libgmock-dev, glslc, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "mesa-vulkan-drivers | vulkan-icd, mold, cmake, ninja-build, fonts-nanum")
if(TENON_EDITOR)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clangd, gdb")
include(CPack)
