// Spells out the Rust target that suits this compiler and its flags, for target.cmake to read.

#include <limits.h> // For __GLIBC__.

#if defined _M_ARM64EC || defined __arm64e__ || defined __AARCH64EB__
// These have the macros of an architecture below, but not its ABI.
#elif (defined __x86_64__ || defined _M_X64) && !defined __ILP32__
#define ARCH "x86_64"
#elif defined __i386__ || defined _M_IX86
#define ARCH "i686"
#elif (defined __aarch64__ || defined _M_ARM64) && !defined __ILP32__
#define ARCH "aarch64"
#elif defined __arm__ && defined __ANDROID__
#define ARCH "armv7"
#endif

#if defined __ANDROID__ && defined __arm__
#define SYSTEM "linux-androideabi"
#elif defined __ANDROID__
#define SYSTEM "linux-android"
#elif defined __OHOS__ || defined __UCLIBC__
// These would pass for musl and for glibc.
#elif defined __linux__ && defined __GLIBC__
#define SYSTEM "unknown-linux-gnu"
#elif defined __linux__
#define SYSTEM "unknown-linux-musl"
#elif defined __MINGW32__ && !defined __aarch64__
#define SYSTEM "pc-windows-gnu"
#elif defined _MSC_VER
#define SYSTEM "pc-windows-msvc"
#elif defined __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
#define SYSTEM "apple-darwin"
#elif defined __APPLE__ && defined __clang__ && defined __LP64__
#if !__is_target_os(ios) || __is_target_environment(macabi)
// No macro tells Mac Catalyst from iOS.
#elif defined __APPLE_EMBEDDED_SIMULATOR__ && defined __aarch64__
#define SYSTEM "apple-ios-sim"
#else
#define SYSTEM "apple-ios"
#endif
#endif

#if !defined ARCH || !defined SYSTEM
#error "The Rust target for this compiler is not known."
#endif

const char *triple = "triple=" ARCH "-" SYSTEM;

// An index that is not known keeps the text from being optimised away.
int main(int count, char **words) { return words ? triple[count] : 0; }
