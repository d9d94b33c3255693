# Everything is built under target/, so the source tree stays as it is.
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CFLAGS ?= -O2
export CARGO_TARGET_DIR

LIB_DIR = $(abspath $(CARGO_TARGET_DIR))/release
BIN_DIR = $(CARGO_TARGET_DIR)/c-examples

.PHONY: demo play bisect library header

demo play bisect: %: $(BIN_DIR)/%
	@$<

# The committed header serves, so cbindgen need not be compiled.
library:
	$(CARGO) build --release --no-default-features

$(BIN_DIR)/%: examples/%.c library
	@mkdir -p $(BIN_DIR)
	$(CC) -std=c99 -Wall -Wextra $(CFLAGS) -Iinclude $< -L"$(LIB_DIR)" -Wl,-rpath,"$(LIB_DIR)" -lstonegames -o $@

header:
	STONEGAMES_WRITE_HEADER=1 $(CARGO) test --test header
