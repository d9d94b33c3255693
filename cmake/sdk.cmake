# What the archive holds beside the library, and how cpack makes it.

include(CMakeDependentOption)
cmake_dependent_option(STONEGAMES_COMMAND "Put the command in the SDK" ON
  "NOT IOS;NOT rust_target MATCHES android" OFF)

if(STONEGAMES_COMMAND)
  set(command "${PROJECT_BINARY_DIR}/cargo/${rust_target}/release/stonegames${CMAKE_EXECUTABLE_SUFFIX}")
  install(PROGRAMS "${command}" TYPE BIN)
endif()

set(share "${PROJECT_BINARY_DIR}/share")
configure_file(cmake/share.cmake.in share.cmake @ONLY)
add_custom_target(stonegames_command ALL
  COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_BINARY_DIR}/share.cmake"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" USES_TERMINAL VERBATIM)

set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/stonegames")
install(DIRECTORY "${share}/" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}")
install(DIRECTORY examples DESTINATION "${doc_dir}")
install(FILES bindings/csharp/Example.cs bindings/go/example.go bindings/java/Example.java
  bindings/luajit/example.lua DESTINATION "${doc_dir}/examples")
install(FILES cmake/sdk-readme.md DESTINATION . RENAME README.md)

# The guide and the manual for C, with the other pages, which they refer to. They lie beside the
# examples, as in the checkout, so only their links to the headers have to change.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
  BASE_DIRECTORY "${CMAKE_INSTALL_FULL_DATAROOTDIR}/doc/stonegames/docs" OUTPUT_VARIABLE to_headers)
file(GLOB pages RELATIVE "${PROJECT_SOURCE_DIR}" docs/*.md)
foreach(page ${pages})
  file(READ ${page} text)
  string(REPLACE "](../include/" "](${to_headers}/" text "${text}")
  file(WRITE "${PROJECT_BINARY_DIR}/package/${page}" "${text}")
  install(FILES "${PROJECT_BINARY_DIR}/package/${page}" DESTINATION "${doc_dir}/docs")
endforeach()
install(DIRECTORY docs DESTINATION "${doc_dir}" PATTERN *.md EXCLUDE)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME stonegames-${PROJECT_VERSION}-${rust_target})
include(CPack)
