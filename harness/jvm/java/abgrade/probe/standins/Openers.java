package abgrade.probe.standins;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Formatter;
import java.util.Locale;
import java.util.Scanner;

/** Stands in for the constructors that open a file, in classes that have other uses too. */
public final class Openers {
    private Openers() {}

    public static PrintWriter newPrintWriter(String name) throws IOException {
        return new PrintWriter(new MemoryWriter(name));
    }

    public static PrintWriter newPrintWriter(String name, String charset) throws IOException {
        return newPrintWriter(name, named(charset));
    }

    public static PrintWriter newPrintWriter(String name, Charset charset) throws IOException {
        return new PrintWriter(new MemoryWriter(name, charset));
    }

    public static PrintWriter newPrintWriter(File file) throws IOException {
        return new PrintWriter(new MemoryWriter(file));
    }

    public static PrintWriter newPrintWriter(File file, String charset) throws IOException {
        return newPrintWriter(file, named(charset));
    }

    public static PrintWriter newPrintWriter(File file, Charset charset) throws IOException {
        return new PrintWriter(new MemoryWriter(file, charset));
    }

    public static PrintStream newPrintStream(String name) throws IOException {
        return new PrintStream(new MemoryOutput(name));
    }

    public static PrintStream newPrintStream(String name, String charset) throws IOException {
        return new PrintStream(new MemoryOutput(name), false, charset);
    }

    public static PrintStream newPrintStream(String name, Charset charset) throws IOException {
        return new PrintStream(new MemoryOutput(name), false, charset);
    }

    public static PrintStream newPrintStream(File file) throws IOException {
        return new PrintStream(new MemoryOutput(file));
    }

    public static PrintStream newPrintStream(File file, String charset) throws IOException {
        return new PrintStream(new MemoryOutput(file), false, charset);
    }

    public static PrintStream newPrintStream(File file, Charset charset) throws IOException {
        return new PrintStream(new MemoryOutput(file), false, charset);
    }

    public static Formatter newFormatter(String name) throws IOException {
        return new Formatter(new MemoryWriter(name));
    }

    public static Formatter newFormatter(String name, String charset) throws IOException {
        return new Formatter(new MemoryWriter(name, named(charset)));
    }

    public static Formatter newFormatter(String name, String charset, Locale locale)
            throws IOException {
        return newFormatter(name, named(charset), locale);
    }

    public static Formatter newFormatter(String name, Charset charset, Locale locale)
            throws IOException {
        return new Formatter(new MemoryWriter(name, charset), locale);
    }

    public static Formatter newFormatter(File file) throws IOException {
        return new Formatter(new MemoryWriter(file));
    }

    public static Formatter newFormatter(File file, String charset) throws IOException {
        return new Formatter(new MemoryWriter(file, named(charset)));
    }

    public static Formatter newFormatter(File file, String charset, Locale locale)
            throws IOException {
        return newFormatter(file, named(charset), locale);
    }

    public static Formatter newFormatter(File file, Charset charset, Locale locale)
            throws IOException {
        return new Formatter(new MemoryWriter(file, charset), locale);
    }

    public static Scanner newScanner(File file) throws IOException {
        return new Scanner(new MemoryInput(file));
    }

    public static Scanner newScanner(File file, String charset) throws IOException {
        return new Scanner(new MemoryInput(file), charset);
    }

    public static Scanner newScanner(File file, Charset charset) throws IOException {
        return new Scanner(new MemoryInput(file), charset);
    }

    public static Scanner newScanner(Path path) throws IOException {
        return new Scanner(new MemoryInput(path));
    }

    public static Scanner newScanner(Path path, String charset) throws IOException {
        return new Scanner(new MemoryInput(path), charset);
    }

    public static Scanner newScanner(Path path, Charset charset) throws IOException {
        return new Scanner(new MemoryInput(path), charset);
    }

    private static Charset named(String charset) throws UnsupportedEncodingException {
        if (!Charset.isSupported(charset)) throw new UnsupportedEncodingException(charset);
        return Charset.forName(charset);
    }
}
