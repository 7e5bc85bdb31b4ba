package abgrade.probe.standins;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;

/** Stands in for FileInputStream. */
public class MemoryInput extends InputStream {
    private final Disk.Content file;
    private int position;

    public MemoryInput(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public MemoryInput(String name) throws FileNotFoundException {
        try {
            file = Disk.find(Names.of(name));
        } catch (IOException missing) {
            throw new FileNotFoundException(name + " (No such file or directory)");
        }
    }

    MemoryInput(Path path) throws IOException {
        file = Disk.find(path);
    }

    @Override
    public int available() {
        return Math.max(0, file.size - position);
    }

    @Override
    public int read() {
        return position < file.size ? file.bytes[position++] & 0xff : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length == 0) return 0;
        if (position >= file.size) return -1;
        int count = Math.min(length, file.size - position);
        System.arraycopy(file.bytes, position, into, offset, count);
        position += count;
        return count;
    }
}
