"""Puts a window on a screen, which each system wants done in its own way."""

from PySide6 import QtWidgets
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


def is_wayland() -> bool:
    """Checks for Wayland, where only a full-screen window may ask for a screen."""
    return QGuiApplication.platformName().startswith("wayland")


def is_macos() -> bool:
    return QGuiApplication.platformName() == "cocoa"


def take_off_screen(window: QWidget) -> None:
    """Hides a window so that it is placed afresh when it is next shown."""
    window.hide()
    # On Wayland Qt keeps a hidden window's surface. If that is shown again at once, Qt may go on believing that it
    # is on its old screen.
    if is_wayland() and window.windowHandle():
        window.windowHandle().destroy()


def _move(window: QWidget, screen: QScreen) -> None:
    # Qt places a window as it shows it, and a maximised or full-screen one would stay where it was.
    take_off_screen(window)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.setGeometry(screen.geometry())


def fill_screen(window: QWidget, screen: QScreen) -> None:
    if is_macos():
        # macOS's own full screen blacks out the other displays, unless each has separate Spaces. Qt puts a splash
        # screen above the menu bar and the Dock, which a window that merely stays on top is still beneath.
        flags = Qt.WindowType
        window.setWindowFlags(flags.SplashScreen | flags.FramelessWindowHint | flags.NoDropShadowWindowHint)
        # Without this it would vanish whenever another program is in front.
        window.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        _move(window, screen)
        window.show()
    else:
        _move(window, screen)
        window.showFullScreen()


def maximise_on(window: QWidget, screen: QScreen) -> None:
    if is_wayland() and len(QGuiApplication.screens()) > 1:
        fill_screen(window, screen)
    else:
        _move(window, screen)
        window.setGeometry(screen.availableGeometry())
        window.showMaximized()


def share_screen(desk: QWidget, stage: QWidget, screen: QScreen) -> None:
    """Shows both as ordinary windows. Neither covers all of the other, since a hidden window may not be drawn."""
    area = screen.availableGeometry()
    stage.setWindowFlags(Qt.WindowType.Window)
    for window, size in (
        (stage, QSize(16, 9).scaled(area.size() * 0.7, Qt.AspectRatioMode.KeepAspectRatio)),
        (desk, area.size() * 0.88),
    ):
        _move(window, screen)
        corner = (
            Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            if window is stage
            else Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )
        # Qt makes this large class when it is first named, which would slow the launch.
        window.setGeometry(QtWidgets.QStyle.alignedRect(Qt.LayoutDirection.LeftToRight, corner, size, area))
        window.show()
