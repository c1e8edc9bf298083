# Tests of the safety core. Needs g++ and doctest-dev.
BIN ?= ../../.venv/bin
CORE := ../../native
BUILD := ../../build/native

SOURCES := $(filter-out bindings,$(basename $(notdir $(wildcard $(CORE)/*.cpp))))
TESTS := $(basename $(wildcard test_*.cpp))
COMPILE = $(CXX) -std=c++17 -O0 -pipe -pthread -fPIC -I$(CORE) -D_GLIBCXX_ASSERTIONS
STRICT := -Wall -Wextra -Werror -DDOCTEST_CONFIG_SUPER_FAST_ASSERTS

plain_FLAGS :=
coverage_FLAGS := --coverage
# Entities travel as doubles, and `undefined` leaves out their casts to int.
address_FLAGS := -g1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
thread_FLAGS := -g1 -fsanitize=thread
aarch64_FLAGS := -static

objects = $(patsubst %,$(BUILD)/$1/%.o,$2)

.PHONY: check coverage sanitize mutants aarch64
.DELETE_ON_ERROR:

check: coverage sanitize

coverage: $(BUILD)/coverage/tests
	rm -f $(BUILD)/coverage/*.gcda
	$<
	$(BIN)/gcovr --root ../.. --filter $(CORE)/ --exclude-throw-branches --print-summary \
		--fail-under-line 100 --fail-under-branch 100 --txt-metric branch $(BUILD)/coverage

# The thread sanitizer cannot map its shadow memory where the kernel randomizes addresses widely.
sanitize: $(BUILD)/address/tests $(BUILD)/thread/tests
	ASAN_OPTIONS=detect_stack_use_after_return=1 setarch -R $(BUILD)/address/tests
	TSAN_OPTIONS=halt_on_error=1 setarch -R $(BUILD)/thread/tests

# As on a Jetson. Needs g++-aarch64-linux-gnu and qemu-user.
aarch64: $(BUILD)/aarch64/tests
	qemu-aarch64 $<

# MUTANTS passes options, such as `--survivors` or `--jobs 1`.
mutants: $(BUILD)/plain/tests $(BUILD)/plain/common.hpp.gch
	$(BIN)/python mutants.py $(MUTANTS) $< "$(COMPILE) -Winvalid-pch -include $(BUILD)/plain/common.hpp"

# doctest's main is the slowest file, so one plain copy serves all. It is linked last, which lets the
# instrumented copy of each template win.
MAIN := $(call objects,plain,main)
$(BUILD)/coverage/tests: $(call objects,coverage,$(SOURCES)) $(call objects,plain,$(TESTS)) $(MAIN)
$(BUILD)/address/tests: $(call objects,address,$(SOURCES) $(TESTS)) $(MAIN)
$(BUILD)/thread/tests: $(call objects,thread,$(SOURCES) test_threads) $(MAIN)
$(BUILD)/plain/tests: $(call objects,plain,$(TESTS)) $(MAIN) $(BUILD)/plain/core.so
$(BUILD)/aarch64/tests: $(call objects,aarch64,$(SOURCES) $(TESTS) main)
$(BUILD)/aarch64/%: CXX := aarch64-linux-gnu-g++
# As in the wheel: an optimized core fuses multiplications with additions there, and rounds differently.
$(call objects,aarch64,$(SOURCES)): aarch64_FLAGS := -O3
$(BUILD)/%/tests:
	$(COMPILE) $($*_FLAGS) $^ -o $@

# A shared core lets a mutant be preloaded over it, with no new link of the tests.
$(BUILD)/plain/core.so: $(call objects,plain,$(SOURCES))
	$(COMPILE) -shared $^ -o $@

$(BUILD)/plain/common.hpp.gch: $(wildcard $(CORE)/*.hpp) Makefile
	@mkdir -p $(@D)
	printf '#include <%s>\n' algorithm cmath limits string utility validator.hpp > $(basename $@)
	$(COMPILE) $(basename $@) -o $@

vpath %.cpp $(CORE)
define flavour
$(BUILD)/$1/%.o: %.cpp Makefile
	@mkdir -p $$(@D)
	$$(COMPILE) $(STRICT) $$($1_FLAGS) -MMD -MP -c $$< -o $$@
endef
$(foreach each,plain coverage address thread aarch64,$(eval $(call flavour,$(each))))
-include $(wildcard $(BUILD)/*/*.d)
