"""What the launch leaves until it is needed."""

import subprocess
import sys


def test_the_launch_loads_no_heavy_library():
    script = "import sys, bunnymoose_ui.commands.launch; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, text=True).stdout
    heavy = {"segno", "aiohttp", "numpy", "PIL", "pyqtgraph", "onnxruntime", "urllib.request"}
    assert set(loaded.split()) & {"PySide6", *heavy} == {"PySide6"}
    assert not {"bunnymoose_ui.stage.view", "bunnymoose.judge.readings"} & set(loaded.split())
