# Finds the Rust target that suits the C compiler, and the system libraries that it needs.

set(rust_target "${STONEGAMES_RUST_TARGET}")
if(NOT rust_target)
  if(CMAKE_SYSTEM_NAME STREQUAL "Darwin" AND CMAKE_OSX_ARCHITECTURES)
    if(NOT CMAKE_OSX_ARCHITECTURES MATCHES "^(arm64|x86_64)$")
      message(FATAL_ERROR "Build stonegames for one architecture at a time, then join them with lipo")
    endif()
    string(REPLACE arm64 aarch64 rust_target "${CMAKE_OSX_ARCHITECTURES}-apple-darwin")
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "Set STONEGAMES_RUST_TARGET to the Rust triple to cross-compile for")
  else()
    execute_process(COMMAND "${STONEGAMES_RUSTC}" --print host-tuple OUTPUT_VARIABLE rust_target
      OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    if(CMAKE_SIZEOF_VOID_P EQUAL 4) # As under -m32, or Visual Studio's Win32.
      string(REGEX REPLACE "^x86_64-" "i686-" rust_target "${rust_target}")
    endif()
  endif()
endif()
if((MSVC AND NOT rust_target MATCHES "msvc$") OR (MINGW AND rust_target MATCHES "msvc$"))
  message(FATAL_ERROR "${rust_target} does not suit this C compiler: set STONEGAMES_RUST_TARGET")
endif()

# The static library needs just what Rust's standard library does, so a tiny crate tells.
set(probe "${PROJECT_BINARY_DIR}/probe")
file(WRITE "${probe}/probe.rs" "#[no_mangle] pub extern \"C\" fn probe() -> i32 { 0 }\n")
file(WRITE "${probe}/main.c" "int probe(void);\nint main(void) { return probe(); }\n")
set(probe_library "${probe}/probe${CMAKE_STATIC_LIBRARY_SUFFIX}")
execute_process(COMMAND "${STONEGAMES_RUSTC}" probe.rs --crate-type staticlib --target ${rust_target}
  --print native-static-libs=native-libs.txt -o "${probe_library}"
  WORKING_DIRECTORY "${probe}" ERROR_VARIABLE errors RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "rustc cannot build for ${rust_target}:\n${errors}")
endif()
file(READ "${probe}/native-libs.txt" native_libs)
string(REGEX MATCHALL "(-framework )?[^ \r\n]+" native_libs "${native_libs}")
# The C compiler picks its own run-time libraries. Naming libgcc_s would break `cc -static`.
list(FILTER native_libs EXCLUDE REGEX "^(-lgcc_s|-lc|-lSystem|/defaultlib:.*)$")

# Any compiler or flag may change the architecture. Only a link shows that the two sides agree.
try_compile(STONEGAMES_TARGET_LINKS "${probe}" "${probe}/main.c" COMPILE_DEFINITIONS -w
  LINK_LIBRARIES "${probe_library}" ${native_libs} OUTPUT_VARIABLE errors)
file(REMOVE_RECURSE "${probe}")
if(NOT STONEGAMES_TARGET_LINKS)
  message(FATAL_ERROR
    "${rust_target} does not suit this C compiler: set STONEGAMES_RUST_TARGET\n${errors}")
endif()
