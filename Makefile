# Everything is built under target/, so the source tree stays as it is.
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
CFLAGS ?= -O2
export CARGO_TARGET_DIR

LIB_DIR = $(abspath $(CARGO_TARGET_DIR))/release
BIN_DIR = $(CARGO_TARGET_DIR)/c-examples

.PHONY: demo play bisect kayles window library bench-defined dist header version js web

demo bisect kayles window: %: $(BIN_DIR)/%
	@$<

play:
	@$(CARGO) run --release --locked -p stonegames-cli -- play

# The committed header serves, so cbindgen need not be compiled.
library:
	$(CARGO) build --release --no-default-features

define COMPILE
@mkdir -p $(BIN_DIR)
$(CC) -std=c99 -Wall -Wextra $(CFLAGS) -Iinclude $(filter %.c,$^) -L"$(LIB_DIR)" -Wl,-rpath,"$(LIB_DIR)" -lstonegames $(LDLIBS) -o $@
endef

$(BIN_DIR)/%: examples/%.c library
	$(COMPILE)

# The example app, which needs SDL2 and SDL2_ttf, and the test that plays it by clicks.
APP = $(filter-out %/main.c,$(wildcard examples/window/*.c))
$(BIN_DIR)/window: examples/window/main.c
$(BIN_DIR)/clicks: c_tests/window/clicks.c
$(BIN_DIR)/window $(BIN_DIR)/clicks: override LDLIBS += $(shell pkg-config --cflags --libs SDL2_ttf)
$(BIN_DIR)/window $(BIN_DIR)/clicks: $(APP) library
	$(COMPILE)

# Defined games against memos in C++. The other benchmarks are `cargo bench`.
bench-defined: library
	$(CXX) -std=c++17 -O2 -Iinclude benches/defined.cpp -L"$(LIB_DIR)" -Wl,-rpath,"$(LIB_DIR)" -lstonegames -o "$(LIB_DIR)/$@"
	@"$(LIB_DIR)/$@"

# The C SDK, packed as target/stonegames-VERSION-TARGET.tar.gz. TARGET is a Rust triple.
TARGET =
dist: SDK_DIR = $(CARGO_TARGET_DIR)/sdk$(TARGET:%=-%)
dist:
	@# CMake would keep the CC and the flags of an earlier run.
	rm -rf "$(SDK_DIR)"/CMake* "$(SDK_DIR)"/*.tar.gz
	cmake -S . -B "$(SDK_DIR)" -DSTONEGAMES_SDK=ON -DCMAKE_INSTALL_LIBDIR=lib -DSTONEGAMES_RUST_TARGET=$(TARGET) $(CMAKE_FLAGS)
	cmake --build "$(SDK_DIR)"
	cd "$(SDK_DIR)" && cpack
	mv "$(SDK_DIR)"/stonegames-*.tar.gz "$(CARGO_TARGET_DIR)"

# Copies the version in Cargo.toml to the files that cannot read it there.
version: VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
version:
	$(CARGO) update -q --workspace
	cd bindings/js && npm version --allow-same-version --no-git-tag-version $(VERSION)
	$(MAKE) header

header:
	STONEGAMES_WRITE_HEADER=1 $(CARGO) test --test header
	python3 abi/check.py --update
	python3 bindings/python/write_constants.py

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
