# Sourced by `build`: how each platform's binaries are compiled.

export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}/packages
# Panic messages name source files, and should not name the builder's folders.
export CARGO_ENCODED_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
ndk_cc=$(compgen -G "${ANDROID_NDK_HOME:-}/toolchains/llvm/prebuilt/*/bin/aarch64-linux-android23-clang" || true)
[[ -z $ndk_cc ]] || export CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$ndk_cc

has_std() { [[ -d $(rustc --print target-libdir --target "${triples[$1]}") ]]; }
has_std_source() { [[ -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]]; }

# Prints what this machine lacks to build for a platform, if anything.
lacks() {
    if [[ $1 == emscripten ]]; then
        has_std_source || echo "Rust's component rust-src"
    elif ! has_std "$1" && ! { [[ $1 == windows-* ]] && has_std_source; }; then
        echo "Rust's target ${triples[$1]}"
    elif [[ $1 == linux-* || $1 == macos-* ]] && ! { has cargo-zigbuild && has python-zig; }; then
        echo "ziglang and cargo-zigbuild"
    elif [[ $1 == windows-* ]] && ! { has $mingw-gcc && has llvm-dlltool; }; then
        echo "MinGW-w64 and LLVM"
    fi
}

# Sets the environment for a platform, so call it in a subshell.
enter() {
    if [[ $1 == macos-* ]]; then
        export MACOSX_DEPLOYMENT_TARGET=$macos
        # Without room in the header, codesign writes over the first function: ziglang/zig#23704.
        CARGO_ENCODED_RUSTFLAGS+=$'\x1f'-Clink-arg=-Wl,-headerpad_max_install_names
    fi
    has_std "$1" && return
    # conda-forge has no standard library for MinGW, so it is built from its source.
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    CARGO_TARGET_DIR+=/with-std
}

# compile_library PLATFORM OUT_DIR: the libraries, and system-libraries, which the static one needs.
compile_library() (
    mkdir -p "$2"
    if [[ $1 == emscripten ]]; then
        built=$(domimo-ffi/build-for-web)
        cp "$built"/{libdomimo.a,system-libraries} "$2"
        return
    fi
    enter "$1"
    local cargo=cargo target=${triples[$1]} types=cdylib,staticlib files=(libdomimo.a)
    local built=$CARGO_TARGET_DIR/$target/release
    case $1 in
        linux-*) cargo=cargo-zigbuild target+=.$glibc files+=(libdomimo.so) ;;
        macos-*) cargo=cargo-zigbuild files+=(libdomimo.dylib) ;;
        windows-*) files+=(domimo.dll libdomimo.dll.a) ;;
        wasm32) files+=(domimo.wasm) ;;
        android-*) if [[ $ndk_cc ]]; then files+=(libdomimo.so); else types=staticlib; fi ;;
        *) types=staticlib ;;
    esac
    $cargo rustc --quiet --locked --release -p domimo-ffi --target "$target" --crate-type $types \
        -- --print "native-static-libs=$built/system-libraries"
    (cd "$built" && cp "${files[@]}" system-libraries "$2")
)

compile_wheel() (
    enter "$1"
    local flags=()
    case $1 in
        linux-*) flags=(--zig --compatibility "manylinux_${glibc/./_}") ;;
        macos-*) flags=(--zig) ;;
    esac
    maturin build --quiet --locked --release --manifest-path domimo-py/Cargo.toml \
        --target "${triples[$1]}" "${flags[@]}" --out "$dist"
)

# compile_extension PLATFORM STATIC_LIBRARY OUT_DIR: Godot's, where there is a C compiler for it.
compile_extension() {
    local cc suffix arch=${triples[$1]%%-*}
    case $1 in
        # Zig adds no unwinder unless asked, and a Rust panic is caught with one.
        linux-*) cc="python-zig cc -target $arch-linux-gnu.$glibc -lunwind" suffix=so ;;
        macos-*) cc="python-zig cc -target $arch-macos.$macos" suffix=dylib ;;
        windows-*) cc=$mingw-gcc suffix=dll ;;
        android-*) cc=$ndk_cc suffix=so ;;
    esac
    [[ ${cc:-} ]] || return 0
    CC=$cc DOMIMO_LIB=$2 LDFLAGS=-s OUTPUT=$3/libdomimo.${1/-/.}.$suffix domimo-ffi/godot/build
}
