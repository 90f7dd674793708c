package port

import (
	"errors"
	"testing"
)

func TestAnswer(t *testing.T) {
	h := Handler(func(op string, body []byte) ([]byte, error) {
		switch op {
		case "fail":
			return nil, errors.New("no such thing")
		case "panic":
			panic("out of range")
		}
		return body, nil
	})
	for _, c := range []struct {
		op, want string
		failed   bool
	}{
		{"fail", "no such thing", true},
		{"panic", "internal error in panic: out of range", true},
		{"echo", "body", false},
	} {
		if got, failed := h.answer(c.op, []byte("body")); string(got) != c.want || failed != c.failed {
			t.Errorf("%s gave %q, %t; want %q, %t", c.op, got, failed, c.want, c.failed)
		}
	}
}
