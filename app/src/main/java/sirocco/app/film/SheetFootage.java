package sirocco.app.film;

import java.nio.file.Path;
import sirocco.audio.synth.Clip;
import sirocco.core.image.Image;
import sirocco.render.image.Png;

/** A contact sheet, which has no sound. */
record SheetFootage(ContactSheet sheet, Path file) implements FilmOutput {
    @Override
    public void add(Image picture, Clip sound) {
        sheet.add(picture);
    }

    @Override
    public void finish() {
        Png.write(sheet.image(), file);
    }
}
