//! The file's numbers, texts and lists as bytes.

#[derive(Default)]
pub struct Out(pub Vec<u8>);

impl Out {
    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn zeros(&mut self, length: usize) -> &mut Self {
        self.raw(&vec![0; length])
    }

    pub fn int(&mut self, value: i32) -> &mut Self {
        self.raw(&value.to_le_bytes())
    }

    pub fn ints(&mut self, values: impl IntoIterator<Item = i32>) -> &mut Self {
        values.into_iter().fold(self, Self::int)
    }

    pub fn count(&mut self, count: usize) -> &mut Self {
        self.int(count as i32)
    }

    pub fn place(&mut self, (x, y): (i16, i16)) -> &mut Self {
        self.raw(&x.to_le_bytes()).raw(&y.to_le_bytes())
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.count(text.len()).raw(text.as_bytes())
    }

    pub fn list<T>(
        &mut self,
        items: &[T],
        item: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        items.iter().fold(self.count(items.len()), item)
    }
}
