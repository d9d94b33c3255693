# Sets what CMake 3's project() does on a Mac that is older than Xcode's SDK.
set(_CURRENT_OSX_VERSION 14.6)
set(CMAKE_OSX_DEPLOYMENT_TARGET ${_CURRENT_OSX_VERSION} CACHE STRING "" FORCE)
