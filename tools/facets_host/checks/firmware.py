"""What the firmware has beyond rig/dialect.py's lists, which hold only what Facets may rely on.

The names are those of CircuitPython 9.2.9 and 10.2.1, built for the PyGamer and the PyBadge.
"""

MODULES = frozenset(
    """
    __main__ _asyncio _bleio _pixelmap adafruit_bus_device adafruit_pixelbuf atexit audiobusio
    audiomixer audiomp3 bitbangio busdisplay busio codeop countio epaperdisplay fourwire
    frequencyio getpass i2ctarget io locale msgpack nvm onewireio ps2io pulseio pwmio rainbowio re
    rotaryio rtc samd sdcardio select stage terminalio tilepalettemapper touchio ugame ulab usb_cdc
    usb_hid usb_midi vectorio warnings watchdog
    """.split()  # noqa: SIM905
)

_MEMBERS = {
    "_stage": "Text",
    "alarm": "SleepMemory exit_and_deep_sleep_until_alarms light_sleep_until_alarms pin time touch",
    "bitmaptools": "BlendMode DitherAlgorithm alphablend boundary_fill dither draw_circle"
    " draw_polygon replace_color",
    "board": "A2 A3 A4 A5 A7 A8 A9 ACCELEROMETER_INTERRUPT D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 D10 D11"
    " D12 D13 I2C LED LIGHT MISO MOSI RX SCK SCL SDA SD_CS SPI STEMMA_I2C TFT_CS TFT_DC TFT_LITE"
    " TFT_MOSI TFT_RST TFT_SCK TX UART",
    "displayio": "Display EPaperDisplay FourWire release_displays",
    "errno": "EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EHOSTUNREACH"
    " EINPROGRESS ENOBUFS ENOSPC ENOTCONN EOPNOTSUPP EROFS ETIMEDOUT",
    "keypad": "KeyMatrix Keys",
    "microcontroller": "Pin Processor delay_us disable_interrupts enable_interrupts pin watchdog",
    "os": "unlink utime",
    "storage": "VfsFat disable_usb_drive enable_usb_drive erase_filesystem mount umount",
    "supervisor": "get_previous_traceback get_setting reset_terminal set_next_code_file"
    " set_usb_identification",
    "synthio": "Biquad BlockBiquad EnvelopeState FilterMode Math MathOperation MidiTrack from_file"
    " voct_to_hz waveform_max_length",
    "sys": "argv exit print_exception stdin version_info",
    "time": "localtime mktime struct_time time",
}
_BUILTINS = (
    "BrokenPipeError ConnectionError FutureWarning IndentationError NotImplemented"
    " StopAsyncIteration TimeoutError Warning compile complex help input"
)

# Worded as `dialect.lacking` words them.
NAMES = frozenset(
    [f"{module}.{name}" for module, names in _MEMBERS.items() for name in names.split()]
    + [f"builtin {name}" for name in _BUILTINS.split()]
    + ["default byte order (9.2 wants it given)", "keywords for to_bytes or from_bytes"]
)
