"""The same spoken orders, in real time, to this runtime and to the designs that it is compared with."""
