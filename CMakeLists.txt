# Drives cargo, and gives the targets stonegames::stonegames (shared) and stonegames::static.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")

option(STONEGAMES_SDK "Also install the command, the examples and all licences, and let cpack archive them")
set(STONEGAMES_RUST_TARGET "" CACHE STRING "Rust target triple, where the C compiler does not tell it")
find_program(STONEGAMES_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin"
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
get_filename_component(cargo_dir "${STONEGAMES_CARGO}" DIRECTORY)
find_program(STONEGAMES_RUSTC rustc HINTS "${cargo_dir}" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

function(stonegames_ask_rustc variable)
  execute_process(COMMAND "${STONEGAMES_RUSTC}" --print ${ARGN} OUTPUT_VARIABLE answer
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" / answer "${answer}") # Paths are pasted into scripts.
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

stonegames_ask_rustc(rust_host host-tuple)
stonegames_ask_rustc(rust_sysroot sysroot)
if(STONEGAMES_SDK AND NOT STONEGAMES_RUST_TARGET MATCHES "^(${rust_host})?$"
   AND NOT CMAKE_SYSTEM_NAME AND NOT CMAKE_TOOLCHAIN_FILE AND NOT DEFINED ENV{CMAKE_TOOLCHAIN_FILE})
  include(cmake/cross.cmake)
endif()

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(named_deployment_target "${CMAKE_OSX_DEPLOYMENT_TARGET}$ENV{MACOSX_DEPLOYMENT_TARGET}")
  project(stonegames VERSION ${version} LANGUAGES C)
  # If Xcode's SDK is newer than this Mac, CMake 3 makes this Mac's version the oldest to support.
  if(NOT named_deployment_target AND DEFINED CACHE{CMAKE_OSX_DEPLOYMENT_TARGET}
     AND CMAKE_OSX_DEPLOYMENT_TARGET STREQUAL "${_CURRENT_OSX_VERSION}")
    set_property(CACHE CMAKE_OSX_DEPLOYMENT_TARGET PROPERTY VALUE "")
  endif()
else()
  # A VERSION here would become the CMAKE_PROJECT_VERSION of a parent that has none.
  project(stonegames LANGUAGES C)
  set(PROJECT_VERSION ${version})
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(STONEGAMES_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

include(cmake/target.cmake)
include(cmake/platform.cmake)
include(cmake/linker.cmake)
include(cmake/size.cmake)

set(_stonegames_libdir "${PROJECT_BINARY_DIR}/lib")
set(_stonegames_bindir "${_stonegames_libdir}")
set(_stonegames_includedir "${PROJECT_SOURCE_DIR}/include")
file(MAKE_DIRECTORY "${_stonegames_libdir}")

# Without the rlib among the crate types, cargo keeps LTO on. It knows when there is nothing to do.
set(built "${PROJECT_BINARY_DIR}/cargo/${rust_target}/dist")
set(steps COMMAND "${CMAKE_COMMAND}" -E env "RUSTC=${STONEGAMES_RUSTC}" ${cargo_env}
  "${STONEGAMES_CARGO}" rustc --lib --locked --no-default-features --profile dist
  --crate-type staticlib,cdylib --target ${rust_target} --target-dir "${PROJECT_BINARY_DIR}/cargo"
  -- ${size_flags} ${shared_flags} ${linker_flags})

configure_file(cmake/seal.cmake.in seal.cmake @ONLY)
list(APPEND steps COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_BINARY_DIR}/seal.cmake")
set(products "${_stonegames_libdir}/${static_file}")

macro(stonegames_collect from to)
  list(APPEND steps COMMAND "${CMAKE_COMMAND}" -E copy_if_different
    "${built}/${from}" "${_stonegames_libdir}/${to}")
  list(APPEND products "${_stonegames_libdir}/${to}")
endmacro()
stonegames_collect(${cargo_shared_file} ${shared_file})
if(import_file)
  stonegames_collect(${import_file} ${import_file})
endif()
if(NOT shared_file STREQUAL cargo_shared_file)
  file(CREATE_LINK ${shared_file} "${_stonegames_libdir}/${soname_file}" SYMBOLIC)
  file(CREATE_LINK ${soname_file} "${_stonegames_libdir}/${cargo_shared_file}" SYMBOLIC)
  set(links ${soname_file} ${cargo_shared_file})
else()
  set(links "")
endif()
add_custom_target(stonegames_cargo ALL ${steps} BYPRODUCTS ${products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

# The build tree and the installed package define their targets with the same file.
configure_file(cmake/stonegames-targets.cmake.in stonegames-targets.cmake @ONLY)
set(_stonegames_scope GLOBAL)
include("${PROJECT_BINARY_DIR}/stonegames-targets.cmake")
add_dependencies(stonegames::stonegames stonegames_cargo)
add_dependencies(stonegames::static stonegames_cargo)

if(STONEGAMES_INSTALL)
  include(cmake/install.cmake)
endif()
if(STONEGAMES_SDK)
  include(cmake/sdk.cmake)
endif()
