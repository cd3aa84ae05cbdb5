# PyInstaller's recipe for Windows, macOS and Linux: `pyinstaller build.spec`. See docs/dev/building.md.

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)

from tools.packaging import freeze, lgpl, notices
from tools.packaging.product import DESCRIPTION, ICON, NAME, ROOT, VERSION

analysis = Analysis(
    [str(ROOT / "spoons_desktop" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=freeze.prisms_libraries(),
    datas=[
        (str(ROOT / "assets"), "spoons_desktop/assets"),
        *collect_data_files("font_fredoka_one", includes=["**/*.ttf"]),
        *collect_data_files("fontpkg_baloo_2", includes=["**/*.ttf"]),
        *collect_data_files("budoux", includes=["**/ja.json", "**/zh-hans.json", "skip_nodes.json"]),
    ],
    hiddenimports=[  # the game looks these up by name
        "font_fredoka_one",
        "_cffi_backend",
        "fontpkg_baloo_2",
        *collect_submodules("spoons_desktop.bots"),
        *collect_submodules("spoons_desktop.rules"),
        *collect_submodules("spoons_desktop.view.twists"),
        *collect_submodules("spoons_desktop.view.tricks"),
    ],
    excludes=freeze.EXCLUDED_MODULES,
)
binaries, datas = freeze.wanted(analysis.binaries), freeze.wanted(analysis.datas)

licences = Path(workpath, "licences")
notices.gather([*analysis.scripts, *analysis.pure, *binaries, *datas], licences)
lgpl.write_list(binaries, licences)
datas = freeze.with_smaller_fonts(datas, Path(workpath, "fonts"))
if sys.platform == "darwin":  # inside the bundle, where its signature covers them
    datas += [(f"licences/{file.name}", str(file), "DATA") for file in licences.iterdir()]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    upx=False,  # packed programs draw antivirus flags
    icon=str(ICON) if sys.platform == "win32" else None,  # converted by Pillow
    version=freeze.windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(
    program, freeze.without_debug_symbols(binaries, Path(workpath, "stripped")), datas, name=NAME, upx=False
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICON),
        version=VERSION,
        bundle_identifier="app.spoons-desktop.Spoons",
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleGetInfoString": DESCRIPTION,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
else:  # beside the program, where a person will find them
    shutil.copytree(licences, Path(DISTPATH, NAME, "licences"))
