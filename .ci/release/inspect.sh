# Sourced by `test`: what can be checked in a package without running it.

fail() { echo "FAILED: $*" >&2 && exit 1; }

expect_notices() {
    for file in "$root"/LICENSE-* "$notices"; do cmp "$file" "$1/${file##*/}"; done
}

# expect_functions STATIC_LIBRARY: it defines all that the header declares.
expect_functions() {
    has llvm-nm || { skip "a look at a static library" LLVM && return; }
    local absent
    # An older LLVM complains of the bitcode in Rust's own objects, and reads the others.
    absent=$(comm -23 <(header_functions) <(llvm-nm --no-llvm-bc --defined-only "$1" 2>/dev/null |
        grep -oP ' T _?\Kdomimo_\w+$' | sort -u))
    [[ -z $absent ]] || fail "$1 lacks" $absent
}

# expect_small SDK: a static library is not counted, since a linker keeps only part of it.
expect_small() {
    find "$1" -type f \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' -o -name '*.wasm' \) \
        -exec "$root/.ci/check-size" {} +
}

# expect_only WHAT PATTERN: there are lines on standard input, and they all match.
expect_only() {
    local lines others
    lines=$(cat)
    [[ $lines ]] || fail "$1 seems to need nothing, not even a C library"
    others=$(grep -viEx "$2" <<<"$lines" || true)
    [[ -z $others ]] || fail "$1 needs" $others
}

# expect_portable PLATFORM FOLDER: its shared libraries need only what a player's machine has.
expect_portable() {
    local file
    while IFS= read -r file; do
        case $1:$file in
            macos-* | *.dylib) expect_old_macos "$file" ;;
            *android*.so) expect_large_pages "$file" ;;
            *.so) expect_old_glibc "$file" ;;
            *.dll | *.pyd)
                objdump -p "$file" | sed -n 's/.*DLL Name: //p' | expect_only "$file" \
                    '(kernel32|msvcrt|ntdll|userenv|ws2_32|dbghelp|bcryptprimitives|python3|api-ms-win-.*)\.dll'
                ;;
        esac
    done < <(find "$2" -type f \( -name '*.so' -o -name '*.dylib' -o -name '*.dll' -o -name '*.pyd' \))
}

expect_old_glibc() {
    local newest
    readelf -d "$1" | grep -oP 'NEEDED.*\[\K[^]]+' | expect_only "$1" '(lib(c|m|dl|pthread|rt|util)|ld-linux.*)\.so\.[0-9]'
    newest=$(readelf -V "$1" | grep -oP 'GLIBC_\K[\w.]+' | sort -V | tail -n 1)
    printf '%s\n' "$newest" $glibc | sort -VC || fail "$1 needs glibc $newest"
}

expect_old_macos() {
    has llvm-objdump || { skip "a look at a library for macOS" LLVM && return; }
    llvm-objdump --macho --arch=all --private-headers "$1" | grep -oP '^ *(minos|name) \K[^ ]+' | grep -v '^@rpath/' |
        expect_only "$1" "$macos|/usr/lib/(dyld|libSystem\.B\.dylib|libiconv\.2\.dylib|libcharset\.1\.dylib)"
    expect_room_to_sign "$1"
}

# codesign adds a load command of 16 bytes, over the first section if it starts too early.
expect_room_to_sign() {
    local arch room
    for arch in $(llvm-lipo -archs "$1"); do
        room=$(llvm-objdump --macho --arch="$arch" --private-headers "$1" | awk '
            $1 == "MH_MAGIC_64" { header_end = 32 + $7 }
            $1 == "offset" && $2 > 0 && (!first || $2 < first) { first = $2 }
            END { print first - header_end }')
        ((room >= 16)) || fail "$1 has $room bytes after its $arch header, too few for a signature"
    done
}

expect_large_pages() {
    readelf -lW "$1" | awk '$1 == "LOAD" { print $NF }' | expect_only "$1, as its alignment," '0x(4000|10000)'
}
