//! Pictures of the tour's screens, for a translator to look at.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use egui::epaint::{ClippedPrimitive, Primitive, Vertex};
use egui::{ColorImage, ImageData, Pos2, Rect, TextureId, TexturesDelta, pos2};
use image::RgbImage;

use crate::driver::Driver;

fn folder() -> Option<PathBuf> {
    std::env::var_os("PARLOUR_PICTURES").map(Into::into)
}

/// Keeps a window's textures, if pictures are wanted.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let changes = std::mem::take(&mut delta.set).into_iter().filter(|_| folder().is_some());
        delta.clear();
        for (id, change) in changes.flat_map(|(id, all)| all.into_iter().map(move |it| (id, it))) {
            let ImageData::Color(image) = &change.image;
            let mut textures = self.0.borrow_mut();
            match (change.pos, textures.get_mut(&id)) {
                (Some([left, top]), Some(whole)) => {
                    for (y, row) in image.pixels().chunks(image.width()).enumerate() {
                        let start = (top + y) * whole.width() + left;
                        whole.pixels_mut()[start..start + row.len()].copy_from_slice(row);
                    }
                }
                _ => drop(textures.insert(id, ColorImage::clone(image))),
            }
        }
    }
}

/// Writes the screen into its language's folder.
pub fn take(driver: &Driver, code: &str, screen: &str) {
    let Some(folder) = folder().map(|folder| folder.join(code)) else { return };
    std::fs::create_dir_all(&folder).unwrap();
    picture(driver).save(folder.join(format!("{screen}.png"))).unwrap();
}

fn picture(driver: &Driver) -> RgbImage {
    let (ctx, output) = (&driver.harness.ctx, driver.harness.output());
    let screen = ctx.content_rect();
    let mut picture = RgbImage::new(screen.width() as u32, screen.height() as u32);
    for ClippedPrimitive { clip_rect, primitive } in ctx.tessellate(output.shapes.clone(), 1.0) {
        let Primitive::Mesh(mesh) = primitive else { continue };
        let textures = driver.textures.0.borrow();
        for corners in mesh.triangles() {
            let corners = corners.map(|at| mesh.vertices[at as usize]);
            fill(&mut picture, clip_rect.intersect(screen), corners, &textures[&mesh.texture_id]);
        }
    }
    picture
}

fn fill(picture: &mut RgbImage, clip: Rect, [a, b, c]: [Vertex; 3], texture: &ColorImage) {
    let area = |a: Pos2, b: Pos2, p: Pos2| (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    let whole = area(a.pos, b.pos, c.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clip);
    let (colours, [width, height]) =
        ([a, b, c].map(|it| it.color.to_array()), texture.resolution());
    for y in bounds.top() as u32..bounds.bottom().ceil() as u32 {
        for x in bounds.left() as u32..bounds.right().ceil() as u32 {
            // Off centre, so that no pixel lies on the edge between two triangles.
            let at = pos2(x as f32 + 0.5013, y as f32 + 0.5047);
            let (u, v) = (area(b.pos, c.pos, at) / whole, area(c.pos, a.pos, at) / whole);
            if u >= 0.0 && v >= 0.0 && u + v <= 1.0 {
                let mixed = |a: f32, b: f32, c: f32| a * u + b * v + c * (1.0 - u - v);
                let across = (mixed(a.uv.x, b.uv.x, c.uv.x) * width as f32) as usize;
                let down = (mixed(a.uv.y, b.uv.y, c.uv.y) * height as f32) as usize;
                let texel = texture[(across.min(width - 1), down.min(height - 1))].to_array();
                let part = |i: usize| {
                    let [a, b, c] = &colours;
                    mixed(a[i] as f32, b[i] as f32, c[i] as f32) * texel[i] as f32 / 255.0
                };
                let (pixel, clear) = (&mut picture.get_pixel_mut(x, y).0, 1.0 - part(3) / 255.0);
                let over = |i: usize| (part(i) + pixel[i] as f32 * clear + 0.5) as u8;
                *pixel = [over(0), over(1), over(2)];
            }
        }
    }
}
