# Apart from the rest of assets, so that a renderer sees plain data and no World.
add_library(tenon_asset_data INTERFACE)
target_include_directories(tenon_asset_data INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tenon_asset_data INTERFACE tenon_core)
