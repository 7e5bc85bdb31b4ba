package abgrade.probe.standins;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The program's files and folders, in memory. A Path here is only ever a name.
 *
 * <p>A missing folder is made when it is written to, since it was there on the student's machine.
 */
public final class Disk {
    /** Told of everything that is written. */
    public interface Listener {
        void written(byte[] bytes, int offset, int length);
    }

    /** What a file holds. */
    static final class Content {
        byte[] bytes = {};
        int size;
    }

    private static final int MAX_BYTES = 16 << 20;
    private static final int BYTES_PER_NAME = 256; // so that empty files are limited too
    private static final Content FOLDER = new Content();

    private static final Map<Path, Content> entries = new TreeMap<>();
    private static Listener listener;
    private static Content lastWritten;
    private static long used;
    private static int temporaries;

    private Disk() {}

    public static void reset(Listener listener) {
        Disk.listener = listener;
        entries.clear();
        lastWritten = null;
        used = 0;
        temporaries = 0;
    }

    static boolean isFolder(Path path) {
        return entries.get(key(path)) == FOLDER || key(Path.of("")).startsWith(key(path));
    }

    static boolean isFile(Path path) {
        return entries.getOrDefault(key(path), FOLDER) != FOLDER;
    }

    static boolean exists(Path path) {
        return isFile(path) || isFolder(path);
    }

    static Content find(Path path) throws IOException {
        if (isFolder(path)) throw new FileSystemException(path.toString(), null, "Is a directory");
        if (!isFile(path)) throw new NoSuchFileException(path.toString());
        return entries.get(key(path));
    }

    /** What is directly in a folder. */
    static List<Path> list(Path folder) {
        Path parent = key(folder);
        return entries.keySet().stream()
                .filter(path -> parent.equals(path.getParent()))
                .map(path -> folder.resolve(path.getFileName()))
                .toList();
    }

    static void createFile(Path path) throws IOException {
        add(path, new Content());
    }

    static void createFolder(Path path) throws IOException {
        add(path, FOLDER);
    }

    static Path createTemporary(Path folder, String prefix, String suffix) throws IOException {
        String name = Objects.toString(prefix, "") + ++temporaries;
        Path path = Names.resolve(folder, name + Objects.toString(suffix, ".tmp"));
        createFile(path);
        return path;
    }

    static void delete(Path path) throws IOException {
        if (!entries.containsKey(key(path))) throw new NoSuchFileException(path.toString());
        if (isFolder(path) && !list(path).isEmpty()) {
            throw new DirectoryNotEmptyException(path.toString());
        }
        empty(entries.remove(key(path)));
        used -= cost(path);
    }

    /** Of a file, to a name that is free. */
    static void move(Path from, Path to) throws IOException {
        add(to, find(from));
        entries.remove(key(from));
        used -= cost(from);
    }

    static void empty(Content file) {
        used -= file.size;
        file.bytes = new byte[0];
        file.size = 0;
    }

    static void write(Content file, int position, byte[] bytes, int offset, int length)
            throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        spend(Math.max(0, (long) position + length - file.size));
        file.size = Math.max(file.size, position + length);
        if (file.size > file.bytes.length) file.bytes = Arrays.copyOf(file.bytes, 2 * file.size);
        System.arraycopy(bytes, offset, file.bytes, position, length);

        // A number in one file must not run into one in another.
        if (file != lastWritten) listener.written(new byte[] {'\n'}, 0, 1);
        lastWritten = file;
        listener.written(bytes, offset, length);
    }

    private static void add(Path path, Content content) throws IOException {
        if (exists(path)) throw new FileAlreadyExistsException(path.toString());
        Path parent = key(path).getParent();
        if (parent != null && !isFolder(parent)) createFolder(parent);
        spend(cost(path));
        entries.put(key(path), content);
    }

    private static void spend(long bytes) throws IOException {
        if (used + bytes > MAX_BYTES) throw new IOException("No space left on device");
        used += bytes;
    }

    private static int cost(Path path) {
        return BYTES_PER_NAME + key(path).toString().length();
    }

    private static Path key(Path path) {
        return Names.of(path.toString()).toAbsolutePath().normalize();
    }
}
