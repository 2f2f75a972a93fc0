"""The version of conform. The package metadata is built from it."""

VERSION = "0.4.0"
