package abgrade.probe.standins;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.util.List;

/** Stands in for FileOutputStream. */
public class MemoryOutput extends OutputStream {
    private final Disk.Content file;
    private final boolean appends;
    private int position;
    private boolean closed;

    public MemoryOutput(String name) throws FileNotFoundException {
        this(name, false);
    }

    public MemoryOutput(File file) throws FileNotFoundException {
        this(file, false);
    }

    public MemoryOutput(File file, boolean append) throws FileNotFoundException {
        this(file.getPath(), append);
    }

    public MemoryOutput(String name, boolean append) throws FileNotFoundException {
        appends = append;
        try {
            file = open(Names.of(name), List.of(CREATE, append ? APPEND : TRUNCATE_EXISTING));
        } catch (IOException cannotOpen) {
            throw new FileNotFoundException(cannotOpen.getMessage());
        }
    }

    MemoryOutput(Path path, OpenOption... options) throws IOException {
        appends = List.of(options).contains(APPEND);
        file = open(
                path, options.length == 0 ? List.of(CREATE, TRUNCATE_EXISTING) : List.of(options));
    }

    private static Disk.Content open(Path path, List<OpenOption> options) throws IOException {
        if (options.contains(CREATE_NEW) || options.contains(CREATE) && !Disk.exists(path)) {
            Disk.createFile(path);
        }
        Disk.Content file = Disk.find(path);
        if (options.contains(TRUNCATE_EXISTING)) Disk.empty(file);
        return file;
    }

    @Override
    public void write(int b) throws IOException {
        put(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        put(bytes, offset, length);
    }

    private void put(byte[] bytes, int offset, int length) throws IOException {
        if (closed) throw new IOException("Stream Closed");
        if (appends) position = file.size;
        Disk.write(file, position, bytes, offset, length);
        position += length;
    }

    @Override
    public void close() throws IOException {
        closed = true;
    }
}
