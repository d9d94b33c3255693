# Keeps the installed library small, since it ships inside someone's app.
#
# The kernels say for themselves what is to be inlined, so these flags mostly shrink the code round them.
# They are LLVM's own, which rustc does not promise to keep, so each is used only if rustc takes it.

set(size_flags "")
foreach(flag -inline-threshold=120 -unroll-runtime=false -enable-epilogue-vectorization=false
             -tail-dup-placement=false)
  execute_process(COMMAND "${STONEGAMES_RUSTC}" -Cllvm-args=${flag} --print cfg
    RESULT_VARIABLE is_refused OUTPUT_QUIET ERROR_QUIET)
  if(NOT is_refused)
    list(APPEND size_flags -Cllvm-args=${flag})
  endif()
endforeach()
