"""Every part of a build that others made, and how to know it in a bundle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Part:
    name: str  # also the heading of its licence in assets/licences/
    licence: str
    library: str  # a pattern for its library or Python package, or for the one that it is inside
    mark: bytes = b""  # text in the library that proves it; under the LGPL, its version
    source: str = ""  # its address, under the LGPL
    macos_only: bool = False


PUBLIC_DOMAIN, MICROSOFTS = "public domain", "© Microsoft Corporation"  # with no text to show

_SDL, _IMAGE, _MIXER = "sdl2", "sdl2_image", "sdl2_mixer"
_LITERT, _BLAS, _AVIF = "ai_edge_litert|pywrap_litert_common", "scipy_openblas64_", "avif|PIL"
_LGPL = "LGPL 2.1 or later"

PARTS = (
    Part("Python", "PSF License", "python.*"),
    Part("Expat", "MIT", "expat|python.*"),
    Part("libffi", "MIT", "ffi"),
    Part("libmpdec", "BSD", "mpdec|python.*"),
    Part("zlib", "zlib", "z|zlib1?"),
    Part("zlib-ng", "zlib", "z|PIL", b"zlib-ng"),
    Part("Pymunk", "MIT", "pymunk"),
    Part("Munk2D", "MIT", "pymunk"),
    Part("cffi", "MIT", "_cffi_backend"),
    Part("platformdirs", "MIT", "platformdirs"),
    Part("msgspec", "BSD", "msgspec"),
    Part("Pillow", "MIT-CMU", "PIL"),
    Part("pi-heif", "BSD", "_?pi_heif"),
    Part("GCC runtime", "GPL 3 or later with its exception", r"gcc_s_seh|stdc\+\+|gfortran"),
    Part("winpthreads", "MIT and BSD", "winpthread"),
    Part("SDL2", "zlib", _SDL),
    Part("yuv2rgb", "BSD", _SDL),
    Part("HIDAPI", "a permissive licence of its own", _SDL, b"HIDAPI"),
    Part("fdlibm", "Sun's permissive licence", _SDL),
    Part("SDL2_image", "zlib", _IMAGE),
    Part("NanoSVG", "zlib", _IMAGE, b"IMG_isSVG"),
    Part("QOI", "MIT", _IMAGE, b"IMG_isQOI"),
    Part("GIF decoder", "a permissive licence of its own", _IMAGE, b"IMG_isGIF"),
    Part("SDL2_mixer", "zlib", _MIXER),
    Part("TiMidity", "Artistic License", _MIXER, b"TIMIDITY"),
    Part("stb_vorbis", PUBLIC_DOMAIN, _MIXER, b"stb_vorbis"),
    Part("dr_flac", PUBLIC_DOMAIN, _MIXER, b"DRFLAC"),
    Part("minimp3", PUBLIC_DOMAIN, _MIXER, b"MINIMP3"),
    Part("SDL2_ttf", "zlib", "sdl2_ttf"),
    Part("SDL_gfx", "zlib", "pygame"),
    Part("sse2neon", "MIT", "pygame", macos_only=True),
    Part("FreeType", "FreeType License", "freetype|sdl2_ttf"),
    Part("HarfBuzz", "MIT", "harfbuzz|sdl2_ttf"),
    Part("Brotli", "MIT", "brotli(common|dec)"),
    Part("libpng", "a permissive licence of its own", "png16"),
    Part("libjpeg", "the IJG's licence", "jpeg"),
    Part("libjpeg-turbo", "BSD", "jpeg", b"libjpeg-turbo"),
    Part("libtiff", "a permissive licence of its own", "tiff"),
    Part("libwebp", "BSD", "webp(demux|mux)?"),
    Part("sharpyuv", "BSD", "sharpyuv"),
    Part("OpenJPEG", "BSD", "openjp2"),
    Part("Little CMS", "MIT", "lcms2|PIL"),
    *(Part(name, "BSD", _AVIF) for name in ("libavif", "libaom", "dav1d", "libyuv")),
    Part("liblzma", "a permissive licence of its own", "lzma"),
    Part("Zstandard", "BSD", "zstd"),
    Part("libxcb", "MIT", "xcb"),
    Part("libXau", "MIT", "xau"),
    Part("Ogg", "BSD", "ogg"),
    Part("Vorbis", "BSD", "vorbis(enc|file)?"),
    Part("Opus", "BSD", "opus"),
    Part("opusfile", "BSD", "opusfile"),
    Part("FLAC", "BSD", "flac"),
    Part("WavPack", "BSD", "wavpack"),
    Part("libxmp", "MIT", "xmp"),
    Part("GSM 06.10", "a permissive licence of its own", "sndfile", b"GSM"),
    Part("G.72x", "Sun's permissive licence", "sndfile", b"G72"),
    Part("ALAC", "Apache 2.0", "sndfile", b"ALAC"),
    *(
        Part(name, "Apache 2.0", _LITERT)
        for name in ("LiteRT", "Abseil", "FlatBuffers", "gemmlowp", "ruy")
    ),
    *(
        Part(name, "BSD", _LITERT)
        for name in ("XNNPACK", "cpuinfo", "pthreadpool", "Protocol Buffers", "pybind11")
    ),
    *(Part(name, "MIT", _LITERT) for name in ("FP16", "FXdiv", "FarmHash")),
    Part("Eigen", "MPL 2.0", _LITERT),
    Part("NumPy", "BSD", "numpy"),
    Part("Highway", "Apache 2.0", "numpy"),
    Part("OpenBLAS", "BSD", _BLAS),
    Part("LAPACK", "BSD", _BLAS),
    Part("PyInstaller", "GPL 2 or later with its exception, and Apache 2.0", "python.*"),
    Part("Visual C++ runtime", MICROSOFTS, "vcruntime140(_1|_threads)?|msvcp140"),
    Part(
        "pygame-ce",
        f"{_LGPL}, © Pete Shinners and the pygame community",
        "pygame",
        b"2.5.8",
        "https://github.com/pygame-community/pygame-ce",
    ),
    Part(
        "PyTMX",
        "LGPL 3 or later, © Leif Theden",
        "pytmx",
        b"3.32",
        "https://github.com/bitcraft/pytmx",
    ),
    Part(
        "libheif",
        "LGPL 3 or later, © Dirk Farin and struktur AG",
        "heif",
        b"1.23.0",
        "https://github.com/strukturag/libheif",
    ),
    Part(
        "libde265",
        "LGPL 3 or later, © struktur AG and Dirk Farin; 1.1.0 on Linux, and 1.1.1 on Windows",
        "de265",
        b"1.1",
        "https://github.com/strukturag/libde265",
    ),
    Part(
        "FluidSynth",
        f"{_LGPL}, © Peter Hanappe and others",
        "fluidsynth",
        b"2.5.7",
        "https://github.com/FluidSynth/fluidsynth",
    ),
    Part(
        "libsndfile",
        f"{_LGPL}, © Erik de Castro Lopo and others",
        "sndfile",
        b"1.2.2",
        "https://github.com/libsndfile/libsndfile",
    ),
    Part(
        "mpg123",
        "LGPL 2.1, © Michael Hipp and others",
        "mpg123",
        b"1.33.7",
        "https://www.mpg123.de",
    ),
    Part(
        "libquadmath",
        f"{_LGPL}, © Free Software Foundation; part of GCC, as NumPy's wheel for Linux has it",
        "quadmath",
        b"1.0",
        "https://gcc.gnu.org/git/?p=gcc.git;a=tree;f=libquadmath",
    ),
)
