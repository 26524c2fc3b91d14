//! Turns untextured triangles into pixels, as the graphics card would.

use egui::{Color32, ColorImage, Mesh, Pos2, Rect};

/// A vertex in pixels, with its premultiplied colour.
#[derive(Clone, Copy)]
struct Corner {
    x: f32,
    y: f32,
    colour: [f32; 4],
}

/// The part of `mesh` in `area`, whose edges lie between pixels, at `density` pixels a point.
pub(super) fn rasterise(mesh: &Mesh, area: Rect, density: f32) -> ColorImage {
    let size = (area.size() * density).round();
    let size = [size.x as usize, size.y as usize];
    let mut pixels = vec![Color32::TRANSPARENT; size[0] * size[1]];
    let corner = |pos: Pos2, colour: Color32| {
        let pos = (pos - area.min) * density;
        Corner { x: pos.x, y: pos.y, colour: colour.to_array().map(f32::from) }
    };
    let corners: Vec<Corner> =
        mesh.vertices.iter().map(|vertex| corner(vertex.pos, vertex.color)).collect();
    for [a, b, c] in mesh.triangles() {
        fill(&mut pixels, size, &corners[a as usize], &corners[b as usize], &corners[c as usize]);
    }
    ColorImage::new(size, pixels)
}

/// The first pixel whose middle is at or past `edge`, kept from 0 to `limit`. Triangles that share
/// an edge therefore share no pixel, and leave none out.
fn first_pixel(edge: f32, limit: usize) -> usize {
    ((edge - 0.5).ceil() as usize).min(limit)
}

fn fill(pixels: &mut [Color32], [width, height]: [usize; 2], a: &Corner, b: &Corner, c: &Corner) {
    let (a, b) = if a.y <= b.y { (a, b) } else { (b, a) };
    let (b, bottom) = if b.y <= c.y { (b, c) } else { (c, b) };
    let (top, middle) = if a.y <= b.y { (a, b) } else { (b, a) };

    let (u, v) = ((middle.x - top.x, middle.y - top.y), (bottom.x - top.x, bottom.y - top.y));
    let spread = u.0 * v.1 - u.1 * v.0;
    let crossing = |from: &Corner, to: &Corner, y: f32| {
        first_pixel(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y), width)
    };
    for row in first_pixel(top.y, height)..first_pixel(bottom.y, height) {
        let y = row as f32 + 0.5;
        let long = crossing(top, bottom, y);
        let short =
            if y < middle.y { crossing(top, middle, y) } else { crossing(middle, bottom, y) };
        for column in long.min(short)..long.max(short) {
            let (across, down) = (column as f32 + 0.5 - top.x, y - top.y);
            let of_middle = ((across * v.1 - down * v.0) / spread).clamp(0.0, 1.0);
            let of_bottom = ((down * u.0 - across * u.1) / spread).clamp(0.0, 1.0);
            let channel = |at: usize| {
                let base = top.colour[at];
                base + (middle.colour[at] - base) * of_middle
                    + (bottom.colour[at] - base) * of_bottom
            };
            let pixel = &mut pixels[row * width + column];
            let (under, showing) = (pixel.to_array(), 1.0 - channel(3) / 255.0);
            let blend = |at: usize| (channel(at) + f32::from(under[at]) * showing + 0.5) as u8;
            *pixel = Color32::from_rgba_premultiplied(blend(0), blend(1), blend(2), blend(3));
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    fn between(from: f32, to: f32) -> Rect {
        Rect::from_min_max(pos2(from, from), pos2(to, to))
    }

    #[test]
    fn two_triangles_cover_their_square_once_and_nothing_else() {
        let (mut mesh, glass) = (Mesh::default(), Color32::from_black_alpha(100));
        mesh.add_colored_rect(between(11.0, 13.0), glass);
        let image = rasterise(&mesh, between(10.0, 14.0), 2.0);
        for (x, y) in (0..8).flat_map(|x| (0..8).map(move |y| (x, y))) {
            let inside = (2..6).contains(&x) && (2..6).contains(&y);
            assert_eq!(image[(x, y)], if inside { glass } else { Color32::TRANSPARENT });
        }
    }

    #[test]
    fn colours_are_blended_across_a_triangle_and_over_what_is_under_it() {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(between(-50.0, 50.0), Color32::from_rgb(200, 0, 0));
        // From clear at x = 0 to solid at x = 5, and far larger than the picture.
        mesh.colored_vertex(pos2(0.0, -90.0), Color32::TRANSPARENT);
        mesh.colored_vertex(pos2(0.0, 90.0), Color32::TRANSPARENT);
        mesh.colored_vertex(pos2(5.0, 0.0), Color32::from_rgb(0, 0, 100));
        mesh.add_triangle(4, 5, 6);
        assert_eq!(rasterise(&mesh, between(0.0, 4.0), 1.0)[(2, 1)], Color32::from_rgb(100, 0, 50));
    }
}
