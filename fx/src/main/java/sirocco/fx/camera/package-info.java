/** Places the camera for each viewpoint, and jolts it. It reads the snapshot and asks the level where walls are. */
package sirocco.fx.camera;
