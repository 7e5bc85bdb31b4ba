package abgrade.compiler;

import java.net.URI;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.tools.SimpleJavaFileObject;

/** A source text whose file name need not be that of its public class. */
final class Source extends SimpleJavaFileObject {
    final int index;
    private final String fileName;
    private final String text;

    /** {@code taken} holds the class names given to earlier sources, and gains this one's. */
    Source(int index, String path, String text, Set<String> taken) {
        super(URI.create("source:/" + className(fileName(path), taken) + ".java"), Kind.SOURCE);
        this.index = index;
        this.fileName = fileName(path);
        this.text = text;
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** A file with no class declaration is named after its file, so that must be a legal name. */
    private static String className(String fileName, Set<String> taken) {
        String name = fileName.replaceFirst("\\..*", "").replaceAll("[^\\p{L}0-9_]", "_");
        if (!SourceVersion.isName(name)) {
            name = "Program" + name;
        }
        while (!taken.add(name)) {
            name += "_";
        }
        return name;
    }

    /** Eclipse adds one to new projects. The program runs the same without it. */
    boolean declaresModule() {
        return fileName.equalsIgnoreCase("module-info.java");
    }

    /** javac counts an emoji as two characters, and Python as one. */
    int codePointsBefore(long position) {
        return text.codePointCount(0, (int) Math.max(0, Math.min(position, text.length())));
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        boolean special = simpleName.equals("module-info") || simpleName.equals("package-info");
        return kind == Kind.SOURCE && (!special || fileName.equals(simpleName + ".java"));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }
}
