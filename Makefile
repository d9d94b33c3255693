# Everything is built under target/, so the source tree stays as it is.
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CFLAGS ?= -O2
export CARGO_TARGET_DIR

LIB_DIR = $(abspath $(CARGO_TARGET_DIR))/release
BIN_DIR = $(CARGO_TARGET_DIR)/c-examples

.PHONY: demo play bisect library header js web

demo bisect: %: $(BIN_DIR)/%
	@$<

play:
	@$(CARGO) run --release --locked --manifest-path cli/Cargo.toml -- play

# The committed header serves, so cbindgen need not be compiled.
library:
	$(CARGO) build --release --no-default-features

$(BIN_DIR)/%: examples/%.c library
	@mkdir -p $(BIN_DIR)
	$(CC) -std=c99 -Wall -Wextra $(CFLAGS) -Iinclude $< -L"$(LIB_DIR)" -Wl,-rpath,"$(LIB_DIR)" -lstonegames -o $@

header:
	STONEGAMES_WRITE_HEADER=1 $(CARGO) test --test header

# The npm package, packed as target/stonegames-VERSION.tgz.
js: bindings/js/node_modules
	npm --prefix bindings/js run build
	cd bindings/js && npm pack --loglevel=warn --pack-destination "$(abspath $(CARGO_TARGET_DIR))"

# The playground, built as target/web and then served.
web: js web/node_modules
	npm --prefix web run build
	npm --prefix web run serve

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
