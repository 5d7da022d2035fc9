"""A model's strings are any bytes, in protobuf and in a flatbuffer alike."""


def as_name(value: bytes) -> str:
    return value.decode("utf-8", "backslashreplace")  # a name must print


def as_text(value: bytes) -> str:
    return value.decode(errors="surrogateescape")  # some attributes hold binary data
