package abgrade.probe.standins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.CopyOption;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Stands in for the methods of Files. */
public final class FilesCalls {
    private FilesCalls() {}

    public static boolean exists(Path path, LinkOption... options) {
        return Disk.exists(path);
    }

    public static boolean notExists(Path path, LinkOption... options) {
        return !Disk.exists(path);
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return Disk.isFolder(path);
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return Disk.isFile(path);
    }

    public static boolean isReadable(Path path) {
        return Disk.exists(path);
    }

    public static boolean isWritable(Path path) {
        return Disk.exists(path);
    }

    public static long size(Path path) throws IOException {
        return Disk.isFolder(path) ? 0 : Disk.find(path).size;
    }

    public static Stream<Path> list(Path folder) throws IOException {
        if (!Disk.isFolder(folder)) throw new NoSuchFileException(folder.toString());
        return Disk.list(folder).stream();
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        Disk.createFile(path);
        return path;
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        return Disk.createTemporary(Path.of(""), prefix, suffix);
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes)
            throws IOException {
        Disk.createFolder(path);
        return path;
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes)
            throws IOException {
        return Disk.isFolder(path) ? path : createDirectory(path);
    }

    public static void delete(Path path) throws IOException {
        Disk.delete(path);
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (!Disk.exists(path)) return false;
        Disk.delete(path);
        return true;
    }

    public static Path copy(Path from, Path to, CopyOption... options) throws IOException {
        return makeWay(from, to, options) ? write(to, readAllBytes(from), CREATE_NEW) : to;
    }

    public static Path move(Path from, Path to, CopyOption... options) throws IOException {
        if (makeWay(from, to, options)) Disk.move(from, to);
        return to;
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options)
            throws IOException {
        return new MemoryOutput(path, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options)
            throws IOException {
        return newBufferedWriter(path, UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(
            Path path, Charset charset, OpenOption... options) throws IOException {
        // A buffer of one character holds nothing back.
        return new BufferedWriter(new MemoryWriter(new MemoryOutput(path, options), charset), 1);
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        newOutputStream(path, options).write(bytes);
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines,
            OpenOption... options) throws IOException {
        return write(path, lines, UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset,
            OpenOption... options) throws IOException {
        StringBuilder text = new StringBuilder();
        for (CharSequence line : lines) text.append(line).append(System.lineSeparator());
        return writeString(path, text, charset, options);
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options)
            throws IOException {
        return writeString(path, text, UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset,
            OpenOption... options) throws IOException {
        return write(path, text.toString().getBytes(charset), options);
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new MemoryInput(path);
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path), charset));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        return newInputStream(path).readAllBytes();
    }

    public static String readString(Path path) throws IOException {
        return readString(path, UTF_8);
    }

    public static String readString(Path path, Charset charset) throws IOException {
        return new String(readAllBytes(path), charset);
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, UTF_8);
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        return new ArrayList<>(lines(path, charset).toList());
    }

    public static Stream<String> lines(Path path) throws IOException {
        return lines(path, UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return readString(path, charset).lines();
    }

    /** Removes what a copy or a move is to replace. False if the two names are of one file. */
    private static boolean makeWay(Path from, Path to, CopyOption... options) throws IOException {
        Disk.Content source = Disk.find(from);
        if (Disk.isFile(to) && Disk.find(to) == source) return false;
        List<CopyOption> all = List.of(options);
        if (all.contains(REPLACE_EXISTING) || all.contains(ATOMIC_MOVE)) deleteIfExists(to);
        return true;
    }
}
