package sirocco.render.display;

import static org.lwjgl.egl.EGL15.*;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;

/** A context with no surface on the first EGL device that offers OpenGL 4.1. */
final class EglContext {
    private static final int MAX_DEVICES = 16;

    private EglContext() {}

    /** Makes a context current and returns what releases it. */
    static Runnable open() {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        if (EGL.getCapabilities().eglGetPlatformDisplayEXT == 0 || EGL.getCapabilities().eglQueryDevicesEXT == 0) {
            throw new IllegalStateException("EGL has no driver");
        }
        PointerBuffer devices = BufferUtils.createPointerBuffer(MAX_DEVICES);
        int[] count = new int[1];
        EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
        for (int device = 0; device < count[0]; device++) {
            long display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                    EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, devices.get(device), new int[] {EGL_NONE});
            long context = display == EGL_NO_DISPLAY ? EGL_NO_CONTEXT : createContext(display);
            if (context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                GL.createCapabilities(true);
                return () -> release(display, context);
            }
        }
        throw new IllegalStateException("none of EGL's " + count[0] + " devices offers it");
    }

    private static long createContext(long display) {
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] found = new int[1];
        if (!eglInitialize(display, new int[1], new int[1])
                || !eglBindAPI(EGL_OPENGL_API)
                || !eglChooseConfig(display, wanted, config, found)
                || found[0] == 0) {
            return EGL_NO_CONTEXT;
        }
        int[] core41 = {
            EGL_CONTEXT_MAJOR_VERSION,
            4,
            EGL_CONTEXT_MINOR_VERSION,
            1,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE
        };
        return eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, core41);
    }

    /** The display stays initialised: it is shared by every context of the process. */
    private static void release(long display, long context) {
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }
}
