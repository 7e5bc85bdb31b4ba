"""How much is opened. Each limit is far above what a class brings."""

MB = 1024 * 1024

# For one student:
FILES = 5_000
JAVA_FILES = 200
TOTAL_BYTES = 200 * MB  # of what is read; a video that is never opened does not count
JAVA_BYTES = 1 * MB
DOCUMENT_BYTES = 100 * MB

# For any path:
FOLDER_DEPTH = 40
ZIP_DEPTH = 5
INNER_ZIP_BYTES = 200 * MB  # a zip within a zip is held in memory
ZIP_INDEX_BYTES = 16 * MB  # about 100,000 files
