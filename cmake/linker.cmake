# Has rustc link the shared library with this project's tools and flags.

string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
separate_arguments(link_flags NATIVE_COMMAND
  "${CMAKE_SHARED_LINKER_FLAGS} ${CMAKE_SHARED_LINKER_FLAGS_${config}}")

separate_arguments(c_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
  list(APPEND c_flags "${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
  list(APPEND c_flags "--sysroot=${CMAKE_SYSROOT}")
endif()

if(rust_target MATCHES "msvc$")
  # rustc speaks link.exe's language here, which a compiler such as plain clang does not.
  if(CMAKE_CROSSCOMPILING AND CMAKE_LINKER MATCHES "link[^/]*$")
    list(APPEND shared_flags "-Clinker=${CMAKE_LINKER}")
  elseif(CMAKE_CROSSCOMPILING)
    list(APPEND shared_flags -Clinker=lld-link)
  endif()
  if(NOT MSVC)
    # Keep only what clang would hand on to the linker.
    string(REPLACE "-Xlinker;" "-Wl," link_flags "${link_flags}")
    list(TRANSFORM link_flags REPLACE "^-L" "-Wl,/libpath:")
    list(FILTER link_flags INCLUDE REGEX "^-Wl,")
    list(TRANSFORM link_flags REPLACE "^-Wl," "")
    string(REPLACE "," ";" link_flags "${link_flags}")
  endif()
elseif(NOT APPLE) # There rustc finds the SDK and its compiler by itself.
  set(linker "${CMAKE_C_COMPILER}")
  # rustc takes one word for the linker, and CC may be several, as in "ccache gcc".
  if(CMAKE_C_COMPILER_ARG1 AND CMAKE_HOST_WIN32)
    set(linker "${PROJECT_BINARY_DIR}/linker.cmd")
    file(WRITE "${linker}" "@\"${CMAKE_C_COMPILER}\" ${CMAKE_C_COMPILER_ARG1} %*\n")
  elseif(CMAKE_C_COMPILER_ARG1)
    set(linker "${PROJECT_BINARY_DIR}/linker")
    file(WRITE "${linker}" "#!/bin/sh\nexec \"${CMAKE_C_COMPILER}\" ${CMAKE_C_COMPILER_ARG1} \"$@\"\n")
    file(CHMOD "${linker}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endif()
  list(APPEND shared_flags "-Clinker=${linker}")
  list(PREPEND link_flags ${c_flags})
endif()

# These are meant for programs or for C, and would fail the link. Clang cannot read Rust's bitcode.
list(FILTER link_flags EXCLUDE REGEX "^(--?static|-static-pie|-pie|-no-pie|-Werror.*|-flto.*)$")
list(TRANSFORM link_flags PREPEND "-Clink-arg=")
list(APPEND shared_flags ${link_flags})
