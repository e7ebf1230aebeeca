using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.RegularExpressions;
using Domimo;

static class PackageTests
{
    static string Source => Path.Combine(Program.Repository, "domimo-ffi/unity");

    public static void TheManifestFitsTheLibraryAndTheFiles()
    {
        JsonElement manifest = Json("package.json");
        Check.That(Regex.IsMatch(manifest.GetProperty("name").GetString(), @"^[a-z]+(\.[a-z0-9_-]+){2,}$"), "a reverse domain name");
        Check.Equal(Library.Version.ToString(), manifest.GetProperty("version").GetString());
        Check.That(Directory.Exists(Path.Combine(Program.Package, manifest.GetProperty("samples")[0].GetProperty("path").GetString())), "the sample");
        JsonElement assembly = Json("Runtime/Domimo.Runtime.asmdef");
        Check.Equal(typeof(Game).Assembly.GetName().Name, assembly.GetProperty("name").GetString());
        Check.That(assembly.GetProperty("allowUnsafeCode").GetBoolean(), "unsafe code to be allowed");
    }

    public static void TheManualsIndexLeadsToEveryPage()
    {
        string manual = Path.Combine(Program.Package, "Documentation~");
        var linked = Regex.Matches(File.ReadAllText($"{manual}/index.md"), @"\[[^]]+\]\((.+?)\)").Select(link => link.Groups[1].Value);
        var pages = Directory.GetFiles(manual).Select(Path.GetFileName);
        Check.Equal(Check.Join(pages.Order()), Check.Join(linked.Append("index.md").Distinct().Order()));
    }

    public static void EveryAssetHasItsMeta()
    {
        CheckMetas(Source);
        CheckMetas(Program.Package);
    }

    public static void EachLibraryIsPackedForItsOwnPlatform()
    {
        var platforms = new Dictionary<string, string>
        {
            ["linux-x86_64/libdomimo.so"] = "Editor Linux64",
            ["linux-arm64/libdomimo.so"] = "EmbeddedLinux",
            ["windows-x86_64/domimo.dll"] = "Editor Win64",
            ["macos/libdomimo.dylib"] = "Editor OSXUniversal",
            ["ios-arm64/libdomimo.a"] = "iOS",
            ["emscripten/libdomimo.a"] = "WebGL",
            ["android-arm64/libdomimo.a"] = "Android",
            ["android-arm64/libdomimo.so"] = "Android",
        };
        string work = Directory.CreateDirectory(Path.Combine(Program.Package, "../pack test")).FullName;
        Check.Equal(1, Run($"{Source}/Tools~/pack", work, work));
        File.WriteAllText($"{work}/THIRD-PARTY-NOTICES.txt", "notices");
        foreach ((string library, string platform) in platforms)
        {
            Directory.CreateDirectory(Path.GetDirectoryName($"{work}/{library}"));
            File.WriteAllText($"{work}/{library}", library);
            Check.Equal(0, Run($"{Source}/Tools~/pack", work, work));
            Check.Equal(0, Run("tar", "-xzf", Directory.GetFiles(work, "*.tgz").Single(), "-C", work));

            string package = $"{work}/package";
            CheckMetas(package);
            Check.Equal("notices", File.ReadAllText($"{package}/THIRD-PARTY-NOTICES.txt"));
            Check.Equal(library, File.ReadAllText($"{package}/Plugins/{library}"));
            var enabled = Regex.Matches(File.ReadAllText($"{package}/Plugins/{library}.meta"), @": (\w*)\n +second:\n +enabled: 1");
            Check.Equal(platform, Check.Join(enabled.Select(match => match.Groups[1])));
            bool staticAndroid = library == "android-arm64/libdomimo.a";
            Check.Equal(staticAndroid, File.Exists($"{package}/Plugins/android-arm64/libdomimo.a"));
            Check.Equal(staticAndroid, File.ReadAllText($"{package}/Runtime/Interop/Native.g.cs").StartsWith("#define DOMIMO_ANDROID_STATIC"));
            Directory.Delete(package, recursive: true);
        }
    }

    static void CheckMetas(string package)
    {
        string[] entries = Imported(package).Concat(Directory.GetDirectories($"{package}/Samples~").SelectMany(Imported)).ToArray();
        string[] metas = entries.Where(path => path.EndsWith(".meta")).ToArray();
        string[] wanted = entries.Except(metas).Select(path => path + ".meta").ToArray();
        Check.That(!wanted.Except(metas).Any(), "Tools~/add-metas to have made " + Check.Join(wanted.Except(metas)));
        Check.That(!metas.Except(wanted).Any(), "a file for " + Check.Join(metas.Except(wanted)));
        var guids = new HashSet<string>();
        foreach (string meta in metas)
        {
            Match head = Regex.Match(File.ReadAllText(meta), @"^fileFormatVersion: 2\nguid: ([0-9a-f]{32})\n(folderAsset: yes\n)?\w+Importer:\n");
            Check.That(head.Success && guids.Add(head.Groups[1].Value), "a GUID of its own in " + meta);
            Check.Equal(Directory.Exists(meta[..^5]), head.Groups[2].Success);
        }
    }

    static IEnumerable<string> Imported(string folder) => Directory.GetFileSystemEntries(folder)
        .Where(path => !path.EndsWith('~') && !Path.GetFileName(path).StartsWith('.'))
        .SelectMany(path => Directory.Exists(path) ? Imported(path).Append(path) : new[] { path });

    static JsonElement Json(string path) => JsonDocument.Parse(File.ReadAllText(Path.Combine(Program.Package, path))).RootElement;

    static int Run(string program, params string[] arguments)
    {
        using var process = Process.Start(new ProcessStartInfo(program, arguments) { RedirectStandardOutput = true, RedirectStandardError = true });
        process.WaitForExit();
        return process.ExitCode;
    }
}
