/**
 * Opens OpenAL Soft's output, real or in memory, and keeps a real one open through unplugging and changes of the
 * default. It owns the device and the context, and plays nothing.
 */
@NullMarked
package sirocco.audio.device;

import org.jspecify.annotations.NullMarked;
