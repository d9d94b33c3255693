# Finds the Rust target that suits the C compiler, and the system libraries that it needs.

list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
if(APPLE AND architectures GREATER 1 AND NOT STONEGAMES_RUST_TARGET)
  message(FATAL_ERROR "Build stonegames for one architecture at a time, then join them with lipo")
endif()
if(IOS) # Xcode would want to sign a program.
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
endif()

set(probe "${PROJECT_BINARY_DIR}/probe")
set(suited "")
try_compile(STONEGAMES_TARGET_KNOWN "${probe}" "${CMAKE_CURRENT_LIST_DIR}/triple.c"
  COMPILE_DEFINITIONS -w COPY_FILE "${probe}/triple")
if(STONEGAMES_TARGET_KNOWN)
  file(STRINGS "${probe}/triple" suited REGEX "triple=" LIMIT_COUNT 1)
  string(REGEX REPLACE ".*triple=" "" suited "${suited}")
endif()
# A vendor may put its name in the middle, as in x86_64-alpine-linux-musl.
string(REGEX REPLACE "-.*-" "-.*" suited_pattern "${suited}")

if(STONEGAMES_RUST_TARGET)
  set(rust_target "${STONEGAMES_RUST_TARGET}")
elseif(NOT suited AND (CMAKE_CROSSCOMPILING OR APPLE OR WIN32))
  # On a Mac and on Windows, a flag can pick another system without CMake's knowing.
  message(FATAL_ERROR "The Rust target for this C compiler is not known: set STONEGAMES_RUST_TARGET")
elseif(NOT CMAKE_CROSSCOMPILING AND rust_host MATCHES "^${suited_pattern}")
  set(rust_target ${rust_host})
else()
  set(rust_target ${suited})
endif()
if(rust_target MATCHES "^i.86-.*-msvc$")
  message(FATAL_ERROR "${rust_target} is not supported: MSVC aligns an int64_t on its stack to only "
    "4 bytes, which the library refuses as misaligned. Build for 64 bits.")
endif()
# The link below would not show these apart.
string(REGEX MATCH "android|darwin|gnu|msvc|musl" c_system "${suited}")
string(REGEX MATCH "android|darwin|gnu|msvc|musl" rust_system "${rust_target}")
if(c_system AND rust_system AND NOT c_system STREQUAL rust_system)
  message(FATAL_ERROR "${rust_target} does not suit this C compiler, which builds for ${suited}: "
    "set CC or STONEGAMES_RUST_TARGET")
endif()
message(STATUS "stonegames is for ${rust_target}")

# The static library needs just what Rust's standard library does, so a tiny crate tells.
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
list(FILTER native_libs EXCLUDE REGEX "^(-lgcc_s|-lunwind|-lc|-lSystem|/defaultlib:.*)$")

# Any compiler or flag may change the architecture. Only a link shows that the two sides agree.
try_compile(STONEGAMES_TARGET_LINKS "${probe}" "${probe}/main.c" COMPILE_DEFINITIONS -w
  LINK_LIBRARIES "${probe_library}" ${native_libs} OUTPUT_VARIABLE errors)
file(REMOVE_RECURSE "${probe}")
if(NOT STONEGAMES_TARGET_LINKS)
  message(FATAL_ERROR
    "${rust_target} does not suit this C compiler: set CC or STONEGAMES_RUST_TARGET\n${errors}")
endif()
