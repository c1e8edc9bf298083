cmake_minimum_required(VERSION 3.18)
project(edge LANGUAGES CXX)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_native NO_EXTRAS native/bindings.cpp native/facts.cpp native/latch.cpp
                    native/rules.cpp native/validator.cpp native/watchdog.cpp native/zone.cpp)
target_compile_features(_native PRIVATE cxx_std_17)
target_compile_options(_native PRIVATE -Wall -Wextra)
install(TARGETS _native DESTINATION edge)
