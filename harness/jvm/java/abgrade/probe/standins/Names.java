package abgrade.probe.standins;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Stands in for the making of a Path, so that a name from any system works on this one. */
public final class Names {
    private static final Pattern DRIVE = Pattern.compile("^[A-Za-z]:(?=/|$)");
    private static final Pattern NOT_ON_WINDOWS = Pattern.compile("[:*?\"<>|]");

    private Names() {}

    /** Without this, a Windows path would have no parent folder on Linux. */
    static String portable(String name) {
        String rooted = DRIVE.matcher(name.replace('\\', '/')).replaceFirst("/");
        // Windows takes two slashes for the start of a server's name.
        return NOT_ON_WINDOWS.matcher(rooted).replaceAll("_").replace("//", "/");
    }

    public static Path of(String first, String... more) {
        String[] rest = Arrays.stream(more).map(Names::portable).toArray(String[]::new);
        return Path.of(portable(first), rest);
    }

    public static Path get(String first, String... more) {
        return of(first, more);
    }

    public static Path getPath(FileSystem system, String first, String... more) {
        return of(first, more);
    }

    public static Path resolve(Path path, String other) {
        return path.resolve(of(other));
    }

    public static Path resolveSibling(Path path, String other) {
        return path.resolveSibling(of(other));
    }

    public static Path toRealPath(Path path, LinkOption... options) throws IOException {
        if (!Disk.exists(path)) throw new NoSuchFileException(path.toString());
        return path.toAbsolutePath().normalize();
    }
}
