// The page works without this script. It adds the copy buttons and an earlier check of the length.

for (const button of document.querySelectorAll('[data-copy]')) {
  button.hidden = !navigator.clipboard;
  button.addEventListener('click', async () => {
    button.textContent = await navigator.clipboard.writeText(button.dataset.copy).then(
      () => 'Copied',
      () => 'Failed',
    );
    setTimeout(() => {
      button.textContent = 'Copy';
    }, 2000);
  });
}

// The maxlength attribute would cut a pasted link without a word.
const input = document.querySelector('#url');
input.addEventListener('input', () => {
  const { maxLength, tooLong } = input.dataset;
  input.setCustomValidity(input.value.trim().length > Number(maxLength) ? tooLong : '');
});
input.addEventListener('focus', () => input.select());
