package abgrade.probe.standins;

import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;

/** Stands in for FileWriter. It holds nothing back, so that text is seen when it is written. */
public class MemoryWriter extends OutputStreamWriter {
    public MemoryWriter(String name) throws IOException {
        this(name, false);
    }

    public MemoryWriter(String name, boolean append) throws IOException {
        this(name, Charset.defaultCharset(), append);
    }

    public MemoryWriter(String name, Charset charset) throws IOException {
        this(name, charset, false);
    }

    public MemoryWriter(String name, Charset charset, boolean append) throws IOException {
        this(new MemoryOutput(name, append), charset);
    }

    public MemoryWriter(File file) throws IOException {
        this(file, false);
    }

    public MemoryWriter(File file, boolean append) throws IOException {
        this(file, Charset.defaultCharset(), append);
    }

    public MemoryWriter(File file, Charset charset) throws IOException {
        this(file, charset, false);
    }

    public MemoryWriter(File file, Charset charset, boolean append) throws IOException {
        this(new MemoryOutput(file, append), charset);
    }

    MemoryWriter(MemoryOutput output, Charset charset) {
        super(output, charset);
    }

    @Override
    public void write(int c) throws IOException {
        super.write(c);
        super.flush();
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        super.write(text, offset, length);
        super.flush();
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        super.write(text, offset, length);
        super.flush();
    }

    @Override
    public Writer append(CharSequence text) throws IOException {
        super.append(text);
        super.flush();
        return this;
    }
}
