package sirocco.app.film;

import sirocco.audio.synth.Clip;
import sirocco.core.image.Image;

/** What the frames of a film go into. Nothing is at its file until it is finished. */
interface FilmOutput extends AutoCloseable {
    /** @param sound what was heard since the picture before */
    void add(Image picture, Clip sound);

    void finish();

    @Override
    default void close() {}
}
