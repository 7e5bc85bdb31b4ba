package abgrade.probe.standins;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/** Stands in for File's constructors, and for its methods that would look at the disk. */
public final class FileCalls {
    private FileCalls() {}

    public static File newFile(String name) {
        return new File(Names.portable(name));
    }

    public static File newFile(String parent, String child) {
        return new File(parent == null ? null : Names.portable(parent), Names.portable(child));
    }

    public static File newFile(File parent, String child) {
        return new File(parent, Names.portable(child));
    }

    public static boolean exists(File file) {
        return Disk.exists(file.toPath());
    }

    public static boolean isFile(File file) {
        return Disk.isFile(file.toPath());
    }

    public static boolean isDirectory(File file) {
        return Disk.isFolder(file.toPath());
    }

    public static boolean canRead(File file) {
        return exists(file);
    }

    public static boolean canWrite(File file) {
        return exists(file);
    }

    public static long length(File file) throws IOException {
        return isFile(file) ? FilesCalls.size(file.toPath()) : 0;
    }

    public static File getCanonicalFile(File file) {
        return file.toPath().toAbsolutePath().normalize().toFile();
    }

    public static String getCanonicalPath(File file) {
        return getCanonicalFile(file).getPath();
    }

    public static File[] listFiles(File folder) {
        if (!isDirectory(folder)) return null;
        return Disk.list(folder.toPath()).stream().map(Path::toFile).toArray(File[]::new);
    }

    public static String[] list(File folder) {
        if (!isDirectory(folder)) return null;
        return Arrays.stream(listFiles(folder)).map(File::getName).toArray(String[]::new);
    }

    public static boolean createNewFile(File file) throws IOException {
        if (exists(file)) return false;
        Disk.createFile(file.toPath());
        return true;
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder)
            throws IOException {
        Path parent = folder == null ? Path.of("") : folder.toPath();
        return Disk.createTemporary(parent, prefix, suffix).toFile();
    }

    public static boolean mkdir(File folder) {
        return mkdirs(folder);
    }

    public static boolean mkdirs(File folder) {
        return succeeds(() -> Disk.createFolder(folder.toPath()));
    }

    public static boolean renameTo(File from, File to) {
        return succeeds(() -> FilesCalls.move(from.toPath(), to.toPath(), REPLACE_EXISTING));
    }

    public static boolean delete(File file) {
        return succeeds(() -> Disk.delete(file.toPath()));
    }

    public static void deleteOnExit(File file) {} // every file goes when the run ends

    private interface Change {
        void make() throws IOException;
    }

    private static boolean succeeds(Change change) {
        try {
            change.make();
            return true;
        } catch (IOException failed) {
            return false;
        }
    }
}
