import './styles/theme.css';
import './styles/base.css';
