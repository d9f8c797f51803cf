# Apart from the rest of graphics, so that a renderer sees packets and no components.
add_library(tenon_frame_packet INTERFACE)
target_include_directories(tenon_frame_packet INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tenon_frame_packet INTERFACE tenon_asset_data)
