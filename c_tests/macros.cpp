// The C++ layer has to compile after the function-like macros of well-known hosts.

#include <bits/stdc++.h>  // The standard library makes no such promise, so it comes first.

#define CLASH "a name in stonegames.hpp is also a well-known macro"

// Unreal Engine.
#define check(...) CLASH
#define checkf(...) CLASH
#define ensure(...) CLASH
#define unimplemented(...) CLASH
#define verify(...) CLASH
// Apple's AssertMacros.h.
#define require(...) CLASH
// windows.h, Arduino and sys/sysmacros.h.
#define abs(...) CLASH
#define constrain(...) CLASH
#define major(...) CLASH
#define max(...) CLASH
#define min(...) CLASH
#define minor(...) CLASH
#define round(...) CLASH
// Qt.
#define foreach(...) CLASH
// The test frameworks Check and cmocka.
#define fail(...) CLASH
#define skip(...) CLASH

#include "stonegames.hpp"
