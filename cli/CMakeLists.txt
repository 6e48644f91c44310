gamecert_library(cli gamecert_advantage)

add_executable(gamecert main.cpp)
target_link_libraries(gamecert PRIVATE gamecert_cli)
