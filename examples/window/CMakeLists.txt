# Builds the app against an installed or unpacked stonegames. See README.md.
cmake_minimum_required(VERSION 3.21)
project(window C)

find_package(stonegames 0.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET SDL2_ttf)

add_executable(window app.c board.c canvas.c input.c main.c storage.c view.c words.c)
target_compile_features(window PRIVATE c_std_99)
target_link_libraries(window PRIVATE stonegames::stonegames PkgConfig::SDL)
