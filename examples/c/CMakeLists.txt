cmake_minimum_required(VERSION 3.25)
project(walk C)

find_package(hexmap REQUIRED)
add_executable(walk walk.c)
target_link_libraries(walk PRIVATE hexmap::hexmap)
