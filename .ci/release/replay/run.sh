# Sourced by `test`: builds the replay against the SDK in $sdk, and runs it where that is possible.

reference=$work/reference.txt

# pkg_config SDK OPTION...
pkg_config() { PKG_CONFIG_LIBDIR=$1/lib/pkgconfig pkg-config "${@:2}" domimo; }

# record_reference SDK: the transcript that all others must equal, linked through pkg-config.
record_reference() {
    cc -std=c99 -Wall -Wextra -Werror "$replay/replay.c" $(pkg_config "$1" --cflags --libs) -o replay
    LD_LIBRARY_PATH=$1/lib ./replay <"$replay/game.txt" >"$reference"
    for part in '^event .*é' '^event .*game_ended' '^refusal .*same_family' '^decision .*place_card' '^view ' '^save '; do
        grep -q "$part" "$reference" || fail "no line of the replay matches $part"
    done
}

# same_bytes COMMAND...
same_bytes() {
    "$@" <"$replay/game.txt" | cat >transcript.txt
    cmp "$reference" transcript.txt
    echo "The same $(wc -c <transcript.txt) bytes from ${*##*/}"
}

quietly() { "$@" >log.txt 2>&1 || { cat log.txt >&2 && fail "$*"; }; }

# with_cmake OPTION...: makes build/shared and build/static.
with_cmake() {
    quietly cmake -S "$replay" -B build "$@"
    quietly cmake --build build
}

# with_zig TARGET: makes `shared` and `static`.
with_zig() {
    local cc=(python-zig cc -target "$1" -O1 -s "$replay/replay.c" -I"$sdk/include")
    quietly "${cc[@]}" -L"$sdk/lib" -ldomimo -Wl,-rpath,"$sdk/lib" -o shared
    quietly "${cc[@]}" "$sdk/lib/libdomimo.a" -lunwind -o static
}

# needs WHAT TOOL...: skips WHAT unless all the tools are here.
needs() {
    local tool
    for tool in "${@:2}"; do has "$tool" || { skip "$1" "$tool" && return 1; }; done
}

replay_on() {
    case $1 in
        linux-x86_64)
            with_cmake -DCMAKE_PREFIX_PATH="$sdk"
            same_bytes build/shared
            quietly cmake -S "$sdk/example" -B example -DCMAKE_PREFIX_PATH="$sdk"
            quietly cmake --build example
            example/play | grep wins
            rm "$sdk/lib/libdomimo.so"
            same_bytes build/static
            cc "$replay/replay.c" $(pkg_config "$sdk" --static --cflags --libs) -o pkg-config-static
            same_bytes ./pkg-config-static
            ;;
        linux-arm64)
            needs "the replay on $1" python-zig qemu-aarch64 || return 0
            with_zig aarch64-linux-gnu.$glibc
            for program in shared static; do
                QEMU_LD_PREFIX=/usr/aarch64-linux-gnu same_bytes qemu-aarch64 $program
            done
            ;;
        windows-x86_64)
            needs "the replay on $1" $mingw-gcc wine || return 0
            with_cmake -Ddomimo_DIR="$sdk/lib/cmake/domimo" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$mingw-gcc
            $mingw-gcc -shared "$replay/bcryptprimitives.c" -o build/bcryptprimitives.dll
            quietly wineboot --init
            same_bytes wine build/static.exe
            cp "$sdk/bin/domimo.dll" build
            same_bytes wine build/shared.exe
            ;;
        wasm32)
            needs "the replay on $1" node || return 0
            same_bytes node "$replay/replay.mjs" "$sdk/lib/domimo.wasm"
            ;;
        emscripten)
            local PATH=$PATH
            [[ ! -d $toolchains/emscripten ]] || PATH=$toolchains/emscripten/bin:$PATH
            needs "the replay on $1" emcc node || return 0
            # Only an optimised link runs wasm-opt, which refuses the features that it does not know.
            with_cmake -Ddomimo_DIR="$sdk/lib/cmake/domimo" -DCMAKE_C_FLAGS=-O2 \
                -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
                -DCMAKE_EXE_LINKER_FLAGS=-sALLOW_MEMORY_GROWTH
            same_bytes node build/static.js
            ;;
        macos-*)
            needs "linking for $1" python-zig || return 0
            with_zig "${triples[$1]%%-*}-macos.$macos"
            echo "Linked, not run"
            ;;
        *) echo "Inspected, not run" ;;
    esac
}
