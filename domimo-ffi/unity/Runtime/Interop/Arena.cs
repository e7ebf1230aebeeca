#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using static Domimo.Interop.Native;

namespace Domimo.Interop
{
    /// <summary>Puts a call's arguments in C's layout, in memory that lasts until it is disposed.</summary>
    internal sealed unsafe class Arena : IDisposable
    {
        private static readonly Encoding StrictUtf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

        // Each block starts with the address of the one before, in a header that keeps 64-bit alignment.
        private const int HeaderSize = 8;
        private IntPtr lastBlock;
        private List<IDisposable>? loans;

        public Arena()
        {
            if (domimo_abi_version() == DOMIMO_ABI_VERSION) return;
            throw new NotSupportedException(
                $"Domimo needs ABI {DOMIMO_ABI_VERSION}, but its native library has ABI {domimo_abi_version()}.");
        }

        /// <summary>Refuses a negative number, which C would take for the host or for "none".</summary>
        public static uint Unsigned(int number, string field, string code = ErrorCode.InvalidInput) =>
            number >= 0 ? (uint)number : throw Status.OutOfRange(number, field, code);

        public static uint Viewer(int? viewer) =>
            viewer is int seat ? Unsigned(seat, nameof(viewer)) : DOMIMO_SPECTATOR;

        public static uint Flag(bool flag) => flag ? 1u : 0u;

        public static T Required<T>(T? argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);

        public T* Allocate<T>(int count) where T : unmanaged
        {
            IntPtr block = Marshal.AllocHGlobal(checked(HeaderSize + count * sizeof(T)));
            *(IntPtr*)block = lastBlock;
            lastBlock = block;
            return (T*)((byte*)block + HeaderSize);
        }

        public T* One<T>(T value) where T : unmanaged
        {
            T* copy = Allocate<T>(1);
            *copy = value;
            return copy;
        }

        public domimo_str Text(string? text, string name)
        {
            int length = Utf8Length(Required(text, name), name);
            byte* data = Allocate<byte>(length);
            fixed (char* chars = text) StrictUtf8.GetBytes(chars, text!.Length, data, length);
            return new domimo_str { data = data, length = (uint)length };
        }

        public domimo_str OptionalText(string? text, string name) => text is null ? default : Text(text, name);

        public domimo_str* Texts(IEnumerable<string> texts, string name, out uint count)
        {
            var list = new List<string>(Required(texts, name));
            domimo_str* copies = Allocate<domimo_str>(list.Count);
            for (int i = 0; i < list.Count; i++) copies[i] = Text(list[i], $"{name}[{i}]");
            count = (uint)list.Count;
            return copies;
        }

        public uint* Numbers(ReadOnlyList<int> numbers, string field)
        {
            uint* copies = Allocate<uint>(numbers.Count);
            for (int i = 0; i < numbers.Count; i++) copies[i] = Unsigned(numbers[i], field);
            return copies;
        }

        /// <summary>Keeps a handle alive for as long as the arena. Null gives null.</summary>
        public T* Borrow<T>(Handle<T>? handle) where T : unmanaged
        {
            if (handle is null) return null;
            Handle<T>.Loan loan = handle.Lend();
            (loans ??= new()).Add(loan);
            return loan.Pointer;
        }

        public void Dispose()
        {
            loans?.ForEach(loan => loan.Dispose());
            loans = null;
            while (lastBlock != IntPtr.Zero)
            {
                IntPtr block = lastBlock;
                lastBlock = *(IntPtr*)block;
                Marshal.FreeHGlobal(block);
            }
        }

        private static int Utf8Length(string text, string name)
        {
            try
            {
                return StrictUtf8.GetByteCount(text);
            }
            catch (EncoderFallbackException)
            {
                throw Status.Failure(
                    ErrorCode.InvalidInput,
                    name,
                    "The text holds half of a character (a lone surrogate).",
                    "Le texte contient un caractère incomplet (demi-codet isolé).");
            }
        }
    }
}
